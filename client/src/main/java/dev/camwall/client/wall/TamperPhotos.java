package dev.camwall.client.wall;

import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.TamperPicture;
import dev.camwall.client.replay.evidence.TimedMask;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.client.view.Projections;
import dev.camwall.decoder.still.JpegEncoder;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.screen.Photo;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Takes the history's pictures through the renderer, and so with their masks. One at a time, to spare the live tiles. Wall thread. */
final class TamperPhotos {
    private static final int WIDTH = 960;
    private static final long PAUSE_NANOS = 150_000_000;

    private final SharedState shared;
    private final Supplier<SnapshotTaker> taker;
    /** Its thread ends by itself, soon after the last picture. */
    private final Executor encoder = new ThreadPoolExecutor(
            0,
            1,
            500,
            TimeUnit.MILLISECONDS,
            new LinkedBlockingQueue<>(),
            new DefaultThreadFactory("camwall-tamper", true));

    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);
    private long nextNanos;

    TamperPhotos(SharedState shared, Supplier<SnapshotTaker> taker) {
        this.shared = shared;
        this.taker = taker;
        nextNanos = shared.calendar.nanos();
    }

    boolean isFree(long nowNanos) {
        return last.isDone() && nowNanos - nextNanos >= 0;
    }

    /** From the stream that is playing. The future completes on any thread, and may fail. */
    CompletableFuture<TamperPicture> take(RunningCamera camera, long nowNanos) {
        List<TimedMask> masks = TimedMask.allOf(shared.pictures.treatment(camera.name()), shared.calendar);
        PictureSettings asked = shared.pictures;
        CompletableFuture<TamperPicture> picture = taker.get()
                .request(
                        camera,
                        Projections.of(shared.roster.config(camera.name()).framing()),
                        SnapshotTaker.Wish.AT_HAND)
                .thenApplyAsync(photo -> encode(photo, masks, asked), encoder);
        last = picture;
        nextNanos = nowNanos + PAUSE_NANOS;
        return picture;
    }

    private TamperPicture encode(Photo photo, List<TimedMask> masks, PictureSettings asked) {
        try (Still still = photo.still()) {
            if (shared.pictures != asked) {
                throw Refusal.unavailable("its masks may have changed before it was drawn");
            }
            Instant taken = shared.calendar
                    .timeOf(photo.stamp().takenNanos())
                    .toInstant()
                    .truncatedTo(ChronoUnit.MILLIS);
            return new TamperPicture(
                    JpegEncoder.encode(still, WIDTH), taken, TamperPicture.keysOf(TimedMask.at(taken, masks)));
        }
    }
}
