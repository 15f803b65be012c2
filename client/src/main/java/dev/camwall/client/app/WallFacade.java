package dev.camwall.client.app;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.health.Health;
import dev.camwall.client.http.WallView;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.remote.Order;
import dev.camwall.client.remote.Refusal;
import dev.camwall.client.remote.Situation;
import dev.camwall.client.wall.Wall;
import dev.camwall.decoder.still.JpegEncoder;
import dev.camwall.decoder.still.PngEncoder;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The running wall as HTTP, MQTT and an embedding program see it. Any thread. */
public final class WallFacade implements WallView {
    private static final long PICTURE_SECONDS = 3;
    private static final long PHOTO_SECONDS = 20;
    private static final int PREVIEW_WIDTH = 1280;

    private final Wall wall;
    private final WallMetrics metrics;
    private final Health health;
    private final NanoClock clock;
    private volatile @Nullable Reloader reloader;

    WallFacade(Wall wall, WallMetrics metrics, Health health, NanoClock clock) {
        this.wall = wall;
        this.metrics = metrics;
        this.health = health;
        this.clock = clock;
    }

    void reloadThrough(Reloader other) {
        reloader = other;
    }

    @Override
    public Situation situation() {
        return wall.situation();
    }

    @Override
    public CompletableFuture<Done> perform(Order order) {
        Reloader file = reloader;
        if (!(order instanceof Order.Reload)) {
            return wall.perform(order);
        }
        return file == null
                ? CompletableFuture.failedFuture(new Refusal(Refusal.Kind.IMPOSSIBLE, "this wall has no file"))
                : file.reloadSoon().thenApply(applied -> Done.as("done"));
    }

    @Override
    public boolean isHealthy() {
        return health.threads().isRunning();
    }

    @Override
    public List<String> troubles() {
        return health.troubles().lines();
    }

    @Override
    public List<CameraStatus> cameras() {
        return wall.cameras().stream()
                .map(camera -> camera.status().at(clock.nanos()))
                .toList();
    }

    @Override
    public String metrics() {
        return metrics.scrape();
    }

    /** The one follower hears of each later situation, on the wall's thread, and must not block. */
    public void follow(Consumer<Situation> follower) {
        wall.follow(follower);
    }

    /** Screens count from 1. The caller closes the picture, like the next two. */
    public CompletableFuture<Still> snapshot(int screen) {
        return wall.screens().stream()
                .skip(screen - 1)
                .findFirst()
                .map(Screen::snapshot)
                .orElseGet(
                        () -> CompletableFuture.failedFuture(new Refusal(Refusal.Kind.UNKNOWN, "the screen has gone")));
    }

    public CompletableFuture<Still> photograph(String camera) {
        return wall.photograph(camera).thenApply(Photo::still);
    }

    /** Empty if the screen does not answer. */
    Optional<Still> still(int screen) {
        try {
            return Optional.of(snapshot(screen)
                    .orTimeout(PICTURE_SECONDS, TimeUnit.SECONDS)
                    .join());
        } catch (CompletionException late) {
            return Optional.empty();
        }
    }

    private byte[] encode(int screen, Function<Still, byte[]> encoder) {
        try (Still still =
                still(screen).orElseThrow(() -> new Refusal(Refusal.Kind.UNAVAILABLE, "the wall is not drawing"))) {
            return encoder.apply(still);
        }
    }

    @Override
    public byte[] screenPng() {
        return encode(1, PngEncoder::encode);
    }

    @Override
    public byte[] previewJpeg(int screen) {
        return encode(screen, still -> JpegEncoder.encode(still, PREVIEW_WIDTH));
    }

    @Override
    public byte[] cameraPng(String camera) {
        try (Still still =
                photograph(camera).orTimeout(PHOTO_SECONDS, TimeUnit.SECONDS).join()) {
            return PngEncoder.encode(still);
        }
    }
}
