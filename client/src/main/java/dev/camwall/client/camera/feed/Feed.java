package dev.camwall.client.camera.feed;

import dev.camwall.client.camera.decode.CameraCounters;
import dev.camwall.client.camera.decode.DecodeStatus;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.decode.Pipeline;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.media.stream.StreamSource;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Joins a source to a pipeline. What it has learned of the camera outlasts its connections. Wall thread. */
public final class Feed {
    private static final Logger LOG = LoggerFactory.getLogger(Feed.class);

    /** However old a camera's pictures may be, it is not left further behind than this. */
    private static final Duration LATEST = Duration.ofSeconds(2);

    /** Jitter alone is no reason to reconnect. */
    private static final Duration SOONEST = Duration.ofMillis(500);

    private final String name;
    private final StreamSource source;
    private final Pipeline pipeline;
    private final FeedReceiver receiver;
    private StreamSource.@Nullable Connection connection;
    private CompletableFuture<Void> leaving = CompletableFuture.completedFuture(null);
    private boolean holdsDecoder;

    public Feed(
            CameraConfig camera, StreamSource source, Pipeline pipeline, Decoding decoding, CameraCounters counters) {
        this.name = camera.name();
        this.source = source;
        this.pipeline = pipeline;
        long lateAfter = Math.max(
                SOONEST.toNanos(),
                Math.min(LATEST.toNanos(), camera.staleAfter().toNanos()));
        long buffer = camera.link().buffer().toNanos();
        JitterBuffer jitterBuffer = new JitterBuffer(
                buffer,
                decoding.clock(),
                (nanos, task) -> {
                    var unused = decoding.timer().schedule(task, nanos, TimeUnit.NANOSECONDS);
                },
                pipeline::offer);
        receiver = new FeedReceiver(name, pipeline, jitterBuffer, counters, lateAfter + buffer, decoding.clock());
    }

    /** Call until it is connected: it waits for the last connection to take leave, as a camera may allow only one. */
    public void connect() {
        if (connection == null && leaving.isDone()) {
            receiver.setOpen(true);
            holdsDecoder = true;
            connection = source.open(receiver);
        }
    }

    /** Keeps the last picture. */
    public void disconnect() {
        if (connection != null) {
            receiver.setOpen(false);
            leaving = connection.close();
            connection = null;
        }
    }

    /** Disconnects and frees the decoder. Completes when the camera has been told and the memory is free. */
    public CompletableFuture<Void> release() {
        disconnect();
        if (!holdsDecoder) {
            return leaving;
        }
        holdsDecoder = false;
        return CompletableFuture.allOf(leaving, pipeline.release());
    }

    public boolean isConnected() {
        return connection != null;
    }

    /** True once for each connection that has fallen behind for good. */
    public boolean takeTooLate() {
        Lateness.Advice advice = receiver.takeAdvice();
        if (advice == Lateness.Advice.CLOCK_IS_WRONG) {
            LOG.info("{}: its timestamps run slow, which from now on does not count as delay", name);
        }
        return advice == Lateness.Advice.RECONNECT;
    }

    /** Whether the camera answers and this stream does not play, so that another of its streams might. */
    public boolean isBroken(long nowNanos) {
        DecodeStatus decode = pipeline.status(nowNanos);
        return receiver.hasFaultOfItsOwn() || decode.failing() || decode.stuck();
    }

    public LinkStatus link() {
        return receiver.status();
    }

    /** Any thread. */
    public Pipeline pipeline() {
        return pipeline;
    }

    /** How many workers it kept busy at the full rate when it last played, or 0 if it never has. */
    public double cost() {
        return (double) pipeline.meanDecodeNanos() * receiver.unitsPerNano();
    }
}
