package dev.camwall.decoder.demux;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.SilenceWatch;
import dev.camwall.media.stream.StreamFault.Cause;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Knows how long the reader may wait for what it is waiting for. The reader tells; the timer checks. */
final class ReadTimeout {
    private final SilenceWatch.Patience patience;
    private final NanoClock clock;
    private @Nullable SilenceWatch pace;
    private long limitNanos = Long.MAX_VALUE;
    private String lack = "";
    private long sinceNanos;
    private boolean resting;

    ReadTimeout(SilenceWatch.Patience patience, NanoClock clock) {
        this.patience = patience;
        this.clock = clock;
        this.sinceNanos = clock.nanos();
    }

    /** A fixed limit, from now and again from each picture. */
    synchronized void allow(long nanos, String lack) {
        this.pace = null;
        this.limitNanos = nanos;
        this.lack = lack;
        this.sinceNanos = clock.nanos();
    }

    /** The limit follows the time between pictures, as for a camera. */
    synchronized void followPace() {
        pace = new SilenceWatch(patience, true, clock.nanos());
    }

    /** The reader has a picture, or the last one, and may now pause of its own will. */
    synchronized void rest() {
        resting = true;
    }

    /** The reader waits for the next picture. */
    synchronized void resume() {
        resting = false;
        sinceNanos = clock.nanos();
        if (pace != null) {
            pace.onPacket(sinceNanos);
            pace.onPicture(sinceNanos);
        }
    }

    /** Throws once the time is up. */
    synchronized void check() {
        if (resting) {
            return;
        }
        if (pace != null) {
            pace.check(clock.nanos());
        } else if (clock.nanos() - sinceNanos >= limitNanos) {
            throw new FaultException(
                    Cause.NO_ANSWER, lack + " for " + TimeUnit.NANOSECONDS.toSeconds(limitNanos) + " s");
        }
    }
}
