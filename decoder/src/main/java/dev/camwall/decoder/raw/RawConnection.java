package dev.camwall.decoder.raw;

import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays raw pictures, one in each turn on the given threads. One that is overdue is left out, so it adds no delay. */
final class RawConnection implements StreamSource.Connection {
    private static final Logger LOG = LoggerFactory.getLogger(RawConnection.class);
    private static final long LONGEST_CLOSE_MILLIS = 800;

    private final Supplier<RawPictures> opener;
    private final RawLayout layout;
    private final double fps;
    private final NanoClock clock;
    private final ScheduledExecutorService threads;
    private final ListenerGate listener;
    private final CompletableFuture<Void> finished = new CompletableFuture<>();
    private volatile boolean closed;
    private @Nullable RawUnits units;
    private @Nullable RawPictures pictures;
    private long startNanos;
    private long number;

    RawConnection(
            Supplier<RawPictures> opener,
            RawLayout layout,
            double fps,
            NanoClock clock,
            ScheduledExecutorService threads,
            StreamListener listener) {
        this.opener = opener;
        this.layout = layout;
        this.fps = fps;
        this.clock = clock;
        this.threads = threads;
        this.listener = new ListenerGate(listener);
    }

    /** Completes once it has ended, and has let go of its file and its memory. */
    CompletableFuture<Void> start() {
        takeTurnIn(0);
        return finished;
    }

    private void takeTurnIn(long nanos) {
        try {
            var unused = threads.schedule(this::takeTurn, nanos, TimeUnit.NANOSECONDS);
        } catch (RejectedExecutionException shutDown) {
            finish();
        }
    }

    private synchronized void takeTurn() {
        if (closed || finished.isDone()) {
            finish();
            return;
        }
        try {
            sendPicture();
            number = Math.max(number + 1, (long) ((double) (clock.nanos() - startNanos) * fps / 1e9));
            takeTurnIn(startNanos + Math.round(number * 1e9 / fps) - clock.nanos());
        } catch (FaultException failed) {
            fail(failed.fault());
        } catch (FfmpegException failed) {
            fail(new StreamFault(StreamFault.Cause.OVER_LIMIT, String.valueOf(failed.getMessage())));
        } catch (RuntimeException bug) {
            LOG.error("A raw source stopped, because of an internal error", bug);
            fail(FaultException.internal().fault());
        }
    }

    private void sendPicture() {
        if (units == null || pictures == null) {
            units = new RawUnits(layout);
            pictures = opener.get();
            listener.onPlaying(units.track());
            startNanos = clock.nanos();
        }
        try (AccessUnit unit = units.blank(Math.round(number * RawUnits.CLOCK_RATE / fps), clock.nanos())) {
            pictures.fill(number, unit.data().duplicate());
            listener.onBytes(layout.frameBytes());
            unit.retain();
            listener.onAccessUnit(unit);
        }
    }

    private void fail(StreamFault fault) {
        listener.onFault(fault);
        finish();
    }

    private synchronized void finish() {
        if (pictures != null) {
            pictures.close();
            pictures = null;
        }
        if (units != null) {
            units.close();
            units = null;
        }
        finished.complete(null);
    }

    @Override
    public CompletableFuture<Void> close() {
        listener.shut();
        closed = true;
        if (!finished.isDone()) {
            takeTurnIn(0);
        }
        return finished.copy().completeOnTimeout(null, LONGEST_CLOSE_MILLIS, TimeUnit.MILLISECONDS);
    }
}
