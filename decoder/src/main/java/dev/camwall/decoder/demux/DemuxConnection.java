package dev.camwall.decoder.demux;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.hls.LivePlaylist;
import dev.camwall.decoder.hls.PlaylistHistory;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.decoder.pace.PlayoutBuffer;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import dev.camwall.media.stream.WebClient;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One try at an input: its reader thread, its time-outs and its end. */
final class DemuxConnection implements StreamSource.Connection {
    private static final Logger LOG = LoggerFactory.getLogger(DemuxConnection.class);
    private static final long CHECK_MILLIS = 100;
    private static final long LONGEST_CLOSE_MILLIS = 800;

    private final DemuxInput input;
    private final ListenerGate gate;
    private final ReadTimeout timeout;
    private final ScheduledExecutorService timer;
    private final NanoClock clock;
    private final InstantSource calendar;
    private final PlaylistHistory history;
    private final CompletableFuture<Void> stopping = new CompletableFuture<>();
    private final CompletableFuture<Void> finished = new CompletableFuture<>();
    private volatile @Nullable PlayoutBuffer playout;

    DemuxConnection(
            DemuxInput input,
            StreamListener listener,
            ReadTimeout timeout,
            ScheduledExecutorService timer,
            NanoClock clock,
            InstantSource calendar,
            PlaylistHistory history) {
        this.input = input;
        this.gate = new ListenerGate(listener);
        this.timeout = timeout;
        this.timer = timer;
        this.clock = clock;
        this.calendar = calendar;
        this.history = history;
    }

    void start() {
        Future<?> checks = timer.scheduleWithFixedDelay(this::check, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
        onStop(() -> checks.cancel(false));
        Thread reader = new Thread(this::read, "camwall-demux");
        reader.setDaemon(true);
        reader.start();
    }

    private void check() {
        try {
            timeout.check();
        } catch (FaultException late) {
            fail(late.fault());
        }
    }

    private void read() {
        StreamFault fault = new StreamFault(Cause.BAD_REPLY, "the stream cannot be read");
        try {
            Ffmpeg.load();
            Origin origin = origin();
            new DemuxLoop(
                            origin,
                            gate,
                            timeout,
                            clock,
                            (track, pacing) -> play(track, pacing, origin instanceof WebOrigin))
                    .run(stopping::isDone);
            fault = new StreamFault(Cause.DISCONNECTED, "the stream ended");
        } catch (FaultException expected) {
            fault = expected.fault();
        } catch (FfmpegException failed) {
            fault = new StreamFault(Cause.BAD_REPLY, String.valueOf(failed.getMessage()));
        } catch (CancellationException | RejectedExecutionException | InterruptedException stopped) {
            fault = new StreamFault(Cause.DISCONNECTED, "stopped");
        } catch (RuntimeException bug) {
            // Its message may quote a URL.
            LOG.error("reading {} failed with {} at {}", input, bug.getClass().getName(), List.of(bug.getStackTrace()));
        } finally {
            fail(fault);
            finished.complete(null);
        }
    }

    private Origin origin() {
        if (input instanceof DemuxInput.Web web) {
            WebClient client = web.clients().apply(gate);
            onStop(client::close);
            return WebOrigin.at(
                    web.url(),
                    client,
                    gate,
                    timeout,
                    history,
                    new LivePlaylist.Clocks(clock, calendar, this::sleepUntil));
        }
        if (input instanceof DemuxInput.Rtp rtp) {
            onStop(rtp.pipe()::close);
            return new RtpOrigin(rtp, timeout, clock);
        }
        return input instanceof DemuxInput.Relay relay
                ? new RelayOrigin(relay, gate, timeout, clock)
                : new FileOrigin(((DemuxInput.File) input).path(), gate);
    }

    /** The reader thread calls. */
    private void sleepUntil(long nanos) {
        while (!stopping.isDone()) {
            long left = nanos - clock.nanos();
            if (left <= 0) {
                return;
            }
            LockSupport.parkNanos(Math.min(left, TimeUnit.MILLISECONDS.toNanos(CHECK_MILLIS)));
        }
        throw new CancellationException();
    }

    private synchronized PlayoutBuffer play(Track track, Pacing pacing, boolean mayBeRecording) {
        PlayoutBuffer made = new PlayoutBuffer(track, pacing, mayBeRecording, gate, timer, clock);
        playout = made;
        onStop(made::close);
        gate.onPlaying(track);
        return made;
    }

    /** Runs at once if the connection has stopped already. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void onStop(Runnable action) {
        stopping.thenRun(action);
    }

    /** The first fault is told, after the last picture and before the stop can cause others. */
    private void fail(StreamFault fault) {
        synchronized (this) {
            PlayoutBuffer playing = playout;
            if (playing != null) {
                playing.close();
            }
            gate.onFault(fault);
        }
        stopping.complete(null);
    }

    /** A name look-up or a dead disk cannot be interrupted. The reader is then left to end by itself, unheard. */
    @Override
    public CompletableFuture<Void> close() {
        gate.shut();
        // Not on the caller's thread: that may hold a lock for which the listener is waiting inside the playout.
        CompletableFuture<Void> stopped = CompletableFuture.runAsync(() -> stopping.complete(null), this::onTimer);
        return CompletableFuture.allOf(stopped, finished)
                .completeOnTimeout(null, LONGEST_CLOSE_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void onTimer(Runnable task) {
        try {
            timer.execute(task);
        } catch (RejectedExecutionException exiting) {
            task.run();
        }
    }
}
