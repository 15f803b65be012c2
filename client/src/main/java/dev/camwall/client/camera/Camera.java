package dev.camwall.client.camera;

import dev.camwall.client.feed.Decoding;
import dev.camwall.client.feed.Drop;
import dev.camwall.client.feed.Feed;
import dev.camwall.client.feed.FeedStatus;
import dev.camwall.client.feed.Tally;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.screen.Screen;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One entry of the configuration, running. */
public final class Camera {
    private static final Logger LOG = LoggerFactory.getLogger(Camera.class);

    private final CameraConfig config;
    private final LongConsumer latencies;
    private final Tally tally = new Tally();
    private final OutageLog outages = new OutageLog(LOG::warn, LOG::info);
    private final TileTarget target;
    private final Feed feed;
    private final Rate presentedRate;
    private volatile @Nullable Stamp onScreen;
    private volatile CameraStatus status;

    /** Starts connecting. {@code latencies} is told each picture's nanoseconds from first byte to screen. */
    public Camera(CameraConfig config, StreamSource source, Screen screen, Decoding decoding, LongConsumer latencies) {
        this.config = config;
        this.latencies = latencies;
        presentedRate = new Rate(decoding.clock().nanos());
        status = new CameraStatus(config.name(), new Verdict(State.CONNECTING, "", null), null, null, 0);
        target = screen.newTarget(new Tile());
        feed = new Feed(config.name(), source, target, decoding, tally);
    }

    public String name() {
        return config.name();
    }

    public Tally tally() {
        return tally;
    }

    public TileTarget target() {
        return target;
    }

    /** The last reading. Any thread. */
    public CameraStatus status() {
        return status;
    }

    /** Takes a new reading. Wall thread. */
    public CameraStatus assess(long nowNanos) {
        Stamp shown = onScreen;
        Duration age = shown == null ? null : Duration.ofNanos(Math.max(0, nowNanos - shown.arrivalNanos()));
        FeedStatus feeding = feed.status();
        double fps = presentedRate.update(tally.presented.get(), nowNanos);
        CameraStatus reading =
                new CameraStatus(name(), Verdict.of(age, config.staleAfter(), feeding), age, feeding.stream(), fps);
        outages.update(reading, nowNanos);
        status = reading;
        return reading;
    }

    public CompletableFuture<Void> close() {
        return feed.close();
    }

    private final class Tile implements TileListener {
        @Override
        public void onPresented(Stamp stamp, long nowNanos) {
            onScreen = stamp;
            tally.presented.incrementAndGet();
            latencies.accept(nowNanos - stamp.arrivalNanos());
        }

        @Override
        public void onSuperseded() {
            tally.countDrop(Drop.SUPERSEDED);
        }

        @Override
        public void onPictureWanted() {
            feed.redeliver();
        }
    }
}
