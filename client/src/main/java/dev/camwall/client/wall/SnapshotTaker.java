package dev.camwall.client.wall;

import dev.camwall.client.camera.CameraTarget;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.stream.Demand;
import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.view.Projections;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.SceneOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Takes full-size pictures of cameras, whether they are on a screen or not. Wall thread. */
final class SnapshotTaker {
    /** How good a picture must be. */
    enum Wish {
        /** The one at hand, however old. */
        AT_HAND,
        /** A fresh one from the main stream. */
        MAIN,
        /** The same, or after a while a fresh one from the sub stream. */
        BEST
    }

    private static final class Job {
        final RunningCamera camera;
        final Projection projection;
        final Wish wish;
        final long sinceNanos;
        final CameraTarget own;
        final CompletableFuture<Photo> result = new CompletableFuture<>();
        boolean taken;

        Job(CameraTarget own, Projection projection, Wish wish, long sinceNanos) {
            this.camera = own.camera();
            this.own = own;
            this.projection = projection;
            this.wish = wish;
            this.sinceNanos = sinceNanos;
        }
    }

    static final long PICTURE_SECONDS = 3;
    private static final long MAIN_STREAM_NANOS = 6_000_000_000L;
    private static final long LONGEST_NANOS = 10_000_000_000L;
    private static final int MAX_JOBS = 16;

    private final SceneOutput screen;
    private final SharedState shared;
    private final List<Job> jobs = new ArrayList<>();

    SnapshotTaker(SceneOutput screen, SharedState shared) {
        this.shared = shared;
        this.screen = screen;
    }

    /** The caller closes the photo. The future fails with a {@link Refusal} or a time-out. */
    CompletableFuture<Photo> request(RunningCamera camera, Projection projection, Wish wish) {
        if (jobs.size() >= MAX_JOBS) {
            return CompletableFuture.failedFuture(
                    new Refusal(Refusal.Kind.BUSY, "earlier snapshots are still being taken"));
        }
        Job job = new Job(new CameraTarget(camera, screen::newTarget), projection, wish, shared.calendar.nanos());
        jobs.add(job);
        return job.result;
    }

    /** A fresh one of its whole picture, at the best size that can be had. */
    CompletableFuture<Photo> request(RunningCamera camera) {
        return request(
                camera, Projections.of(shared.roster.config(camera.name()).framing()), Wish.BEST);
    }

    void close() {
        jobs.forEach(job -> job.result.completeExceptionally(Refusal.unavailable("the screen has gone")));
    }

    /** Call before each update of the cameras. */
    void demand() {
        jobs.removeIf(job -> job.result.isDone());
        jobs.forEach(job -> job.camera.want(
                new Demand(Presence.READY, null, job.wish != Wish.AT_HAND, true, List.of(job.own.target()))));
    }

    /** Call after each update of the cameras, which by then know the targets. */
    void take(long nowNanos) {
        for (Job job : List.copyOf(jobs)) {
            long waited = nowNanos - job.sinceNanos;
            boolean good = job.camera.hasFreshPicture(nowNanos)
                    && (!job.camera.hasBetterStream() || (job.wish == Wish.BEST && waited > MAIN_STREAM_NANOS));
            if (job.taken) {
                continue;
            }
            if (!shared.roster.has(job.camera)) {
                // Its masks have gone with it.
                job.result.completeExceptionally(Refusal.unavailable("the camera has been changed"));
            } else if (job.wish == Wish.AT_HAND || good) {
                job.taken = true;
                var unused = screen.photograph(
                                job.own.target(), job.projection, shared.pictures.treatment(job.camera.name()))
                        .orTimeout(PICTURE_SECONDS, TimeUnit.SECONDS)
                        .whenComplete((photo, failure) -> {
                            if (failure == null) {
                                job.result.complete(photo);
                            } else {
                                job.result.completeExceptionally(failure);
                            }
                        });
            } else if (waited > LONGEST_NANOS || job.camera.status().state().isDown()) {
                job.result.completeExceptionally(Refusal.unavailable("the camera has no live picture"));
            }
        }
    }
}
