package dev.camwall.decoder.raw;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.SilenceWatch;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Uncompressed pictures that another program pushes, to the latest connection. Silence is a fault as from a camera, and
 * the next picture mends it at once, so there is nothing to retry. Any thread.
 */
public final class PushedSource implements StreamSource, AutoCloseable {
    /** A picture that came this shortly before a connection is its first. An older one would hide a silence. */
    private static final long FRESH_NANOS = 2_000_000_000;

    private static final long CHECK_MILLIS = 500;

    private final ScheduledExecutorService timer;
    private final NanoClock clock;
    private final long startNanos;
    private final SilenceWatch.Patience patience = new SilenceWatch.Patience();
    /** Held through a copy, for which the wall's threads must not wait. It is taken before this object's own lock. */
    private final Object copying = new Object();

    private @Nullable RawUnits units;
    private boolean closed;
    private @Nullable Viewer viewer;
    private @Nullable AccessUnit unseen;

    public PushedSource(ScheduledExecutorService timer, NanoClock clock) {
        this.timer = timer;
        this.clock = clock;
        startNanos = clock.nanos();
    }

    /** Copies one picture from the buffer's position, which stays. Returns false once closed. */
    public boolean push(RawLayout layout, ByteBuffer picture) {
        synchronized (copying) {
            if (closed) {
                return false;
            }
            if (units == null || !layout.equals(units.track().raw())) {
                freeUnits();
                units = new RawUnits(layout);
            }
            long now = clock.nanos();
            long timestamp = TimeUnit.NANOSECONDS.toMicros(now - startNanos) * (RawUnits.CLOCK_RATE / 1000) / 1000;
            try (AccessUnit unit = units.blank(timestamp, now)) {
                unit.data().put(0, picture, picture.position(), layout.frameBytes());
                unit.retain();
                pass(unit);
            }
            return true;
        }
    }

    /** Takes ownership. */
    private synchronized void pass(AccessUnit unit) {
        if (viewer != null) {
            viewer.take(unit);
        } else {
            dropUnseen();
            unseen = unit;
        }
    }

    @Override
    public synchronized Connection open(StreamListener listener) {
        Viewer fresh = new Viewer(listener);
        Future<?> checks =
                timer.scheduleWithFixedDelay(() -> check(fresh), CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
        viewer = fresh;
        if (unseen != null && clock.nanos() - unseen.arrivalNanos() < FRESH_NANOS) {
            fresh.take(unseen);
            unseen = null;
        }
        dropUnseen();
        return () -> {
            checks.cancel(false);
            leave(fresh);
            return CompletableFuture.completedFuture(null);
        };
    }

    private synchronized void check(Viewer of) {
        if (viewer == of) {
            of.checkSilence();
        }
    }

    private synchronized void leave(Viewer leaving) {
        if (viewer == leaving) {
            viewer = null;
        }
    }

    private synchronized void dropUnseen() {
        if (unseen != null) {
            unseen.close();
            unseen = null;
        }
    }

    private void freeUnits() {
        if (units != null) {
            units.close();
            units = null;
        }
    }

    @Override
    public void close() {
        synchronized (copying) {
            closed = true;
            freeUnits();
            dropUnseen();
        }
    }

    /** To its listener, each change of layout and each return after a silence is a new connection. */
    private final class Viewer {
        private final StreamListener listener;
        private @Nullable Track playing;
        /** Null from a fault until the next picture. */
        private @Nullable SilenceWatch silence = new SilenceWatch(patience, false, clock.nanos());

        Viewer(StreamListener listener) {
            this.listener = listener;
        }

        void take(AccessUnit unit) {
            if (silence == null || !unit.track().equals(playing)) {
                silence = new SilenceWatch(patience, false, unit.arrivalNanos());
                playing = unit.track();
                listener.onPlaying(playing);
            }
            silence.onPacket(unit.arrivalNanos());
            silence.onPicture(unit.arrivalNanos());
            listener.onBytes(unit.sizeBytes());
            listener.onAccessUnit(unit);
        }

        void checkSilence() {
            try {
                if (silence != null) {
                    silence.check(clock.nanos());
                }
            } catch (FaultException silent) {
                silence = null;
                listener.onFault(silent.fault());
            }
        }
    }
}
