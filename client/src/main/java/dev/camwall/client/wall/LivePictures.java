package dev.camwall.client.wall;

import dev.camwall.client.camera.CameraTarget;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.command.Refusal;
import dev.camwall.renderer.screen.SceneOutput;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Draws small pictures of cameras for the page, on request and within a share of the render thread's time. Wall thread,
 * unless noted.
 */
final class LivePictures {
    private record Request(LivePicture.Wanted wanted, CompletableFuture<LivePicture> result) {}

    static final int MOST_CAMERAS = 8;
    /** A camera stays decoded this long after a request, so that a slow link's next one finds it running. */
    static final long HOLD_NANOS = 5_000_000_000L;
    /** One that has not been asked for in this time gives way to another. */
    static final long IDLE_NANOS = 1_500_000_000;

    private static final int MOST_AT_ONCE = 3;
    /** Of the render thread's time, these pictures get one part in so many. */
    private static final int TIME_PARTS = 20;
    /** Unused time is saved up for this long, or a rest just over a round would cost two. */
    private static final long CREDIT_NANOS = 200_000_000;
    /** Compiling a shader, or a paused process, says nothing of the next picture's cost. */
    private static final long LONGEST_REST_NANOS = 700_000_000;

    private final SceneOutput screen;
    private final SharedState shared;
    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private final Map<LivePicture.Wanted, LiveView> views = new HashMap<>();
    /** The render thread adds to it. */
    private final AtomicLong unpaidNanos = new AtomicLong();

    private long restUntilNanos;

    LivePictures(SceneOutput screen, SharedState shared) {
        this.screen = screen;
        this.shared = shared;
        restUntilNanos = shared.calendar.nanos();
    }

    /** Any thread. It waits for the next round, and causes none. The future may fail with a {@link Refusal}. */
    CompletableFuture<LivePicture> request(LivePicture.Wanted wanted) {
        Request request = new Request(wanted, new CompletableFuture<>());
        requests.add(request);
        return request.result;
    }

    /** Call before each update of the cameras. */
    void demand(long nowNanos) {
        views.values().removeIf(view -> {
            if (!shared.roster.has(view.camera())) {
                view.refuse("the camera has been changed");
                return true;
            }
            return isUnusedFor(HOLD_NANOS, view, nowNanos);
        });
        for (Request request = requests.poll(); request != null; request = requests.poll()) {
            try {
                viewFor(request.wanted, nowNanos).ask(request.result, nowNanos);
            } catch (Refusal refused) {
                request.result.completeExceptionally(refused);
            }
        }
        views.values().forEach(LiveView::demand);
    }

    private static boolean isUnusedFor(long nanos, LiveView view, long nowNanos) {
        return !view.isAsked() && nowNanos - view.askedNanos() >= nanos;
    }

    private LiveView viewFor(LivePicture.Wanted wanted, long nowNanos) {
        LiveView view = views.get(wanted);
        if (view != null) {
            return view;
        }
        RunningCamera camera = shared.camera(wanted.camera());
        // Each change in the editor is another view, so these are not held.
        views.values().removeIf(old -> old.camera() == camera && old.isOfDraft() && !old.isAsked());
        if (othersThan(camera) >= MOST_CAMERAS) {
            views.values().removeIf(old -> isUnusedFor(IDLE_NANOS, old, nowNanos));
        }
        if (othersThan(camera) >= MOST_CAMERAS) {
            throw new Refusal(
                    Refusal.Kind.BUSY, MOST_CAMERAS + " other cameras are being watched on pages, which is the limit");
        }
        view = new LiveView(wanted, new CameraTarget(camera, screen::newTarget), shared);
        views.put(wanted, view);
        return view;
    }

    private long othersThan(RunningCamera camera) {
        return views.values().stream()
                .map(LiveView::camera)
                .filter(other -> other != camera)
                .distinct()
                .count();
    }

    /** Call after each update of the cameras, which by then know the targets. The longest waiting go first. */
    void take(long nowNanos) {
        if (views.isEmpty()) {
            return;
        }
        List<LiveView> due = views.values().stream()
                .filter(view -> view.settle(nowNanos))
                .sorted(Comparator.comparingLong(view -> view.askedNanos() - nowNanos))
                .toList();
        long rest = Math.min(LONGEST_REST_NANOS, unpaidNanos.getAndSet(0) * TIME_PARTS);
        restUntilNanos = nowNanos + Math.max(restUntilNanos - nowNanos, -CREDIT_NANOS) + rest;
        if (nowNanos - restUntilNanos < 0) {
            return;
        }
        long drawing = views.values().stream().filter(LiveView::isDrawing).count();
        due.stream().limit(Math.max(0, MOST_AT_ONCE - drawing)).forEach(view -> {
            var unused = view.draw(screen, nowNanos).thenAccept(photo -> unpaidNanos.addAndGet(photo.drawNanos()));
        });
    }
}
