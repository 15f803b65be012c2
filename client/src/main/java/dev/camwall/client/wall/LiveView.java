package dev.camwall.client.wall;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.CameraTarget;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.camera.stream.Demand;
import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.client.view.Projections;
import dev.camwall.config.model.Framing;
import dev.camwall.config.picture.DraftPicture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.SceneOutput;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One camera in one size and framing, for as long as somebody asks for its pictures. Wall thread, unless noted. */
final class LiveView {
    /** A picture that has not changed is given again after this, with what is known of the camera by then. */
    static final long REPEAT_NANOS = 1_000_000_000;
    /** A request waits this long for a camera that is connecting. */
    static final long PATIENCE_NANOS = 3_000_000_000L;

    private final LivePicture.Wanted wanted;
    private final CameraTarget own;
    private final SharedState shared;
    private CompletableFuture<LivePicture> result = new CompletableFuture<>();
    private CompletableFuture<?> drawing = CompletableFuture.completedFuture(null);
    private long askedNanos;
    private long drawnNanos;
    private @Nullable Stamp drawn;

    LiveView(LivePicture.Wanted wanted, CameraTarget own, SharedState shared) {
        this.wanted = wanted;
        this.own = own;
        this.shared = shared;
    }

    RunningCamera camera() {
        return own.camera();
    }

    boolean isOfDraft() {
        return wanted.draft() != null;
    }

    long askedNanos() {
        return askedNanos;
    }

    void ask(CompletableFuture<LivePicture> next, long nowNanos) {
        result = next;
        askedNanos = nowNanos;
    }

    boolean isAsked() {
        return !result.isDone();
    }

    boolean isDrawing() {
        return !drawing.isDone();
    }

    void refuse(String why) {
        result.completeExceptionally(Refusal.unavailable(why));
    }

    /** A camera on no screen is decoded in the background and from its smallest stream, so the tiles go first. */
    void demand() {
        camera().want(new Demand(Presence.WATCHED, null, false, List.of(own.target())));
    }

    /** Whether there is a request and a picture for it. A request for which none is coming is refused here. */
    boolean settle(long nowNanos) {
        if (!isAsked() || isDrawing()) {
            return false;
        }
        CameraStatus status = camera().status();
        Stamp atHand = camera().pictureAtHand();
        boolean noneComing = status.state().isDown() || nowNanos - askedNanos >= PATIENCE_NANOS;
        if (atHand == null || status.video() == null) {
            if (noneComing) {
                refuse(Objects.requireNonNullElse(status.verdict().error(), "waiting for the camera's first picture"));
            }
            return false;
        }
        if (drawn == null) {
            // What is at hand may be from when the camera last left a screen.
            return noneComing || camera().liveUntil(nowNanos).applyAsLong(atHand) - nowNanos >= 0;
        }
        return !atHand.equals(drawn) || nowNanos - drawnNanos >= REPEAT_NANOS;
    }

    /** Call only if {@link #settle} has just agreed. The photo goes to the request, so the caller only reads its cost. */
    CompletableFuture<Photo> draw(SceneOutput screen, long nowNanos) {
        drawn = camera().pictureAtHand();
        drawnNanos = nowNanos;
        CameraStatus status = camera().status();
        Framing framing = shared.roster.config(wanted.camera()).framing();
        Treatment saved = shared.pictures.treatment(wanted.camera());
        DraftPicture draft = wanted.draft();
        Projection projection = Projections.of(draft == null ? framing : draft.framingOver(framing), null);
        Size natural =
                projection.naturalSize(Objects.requireNonNull(status.video()).picture());
        CompletableFuture<Photo> order = screen.photograph(
                        own.target(),
                        projection,
                        draft == null ? saved : saved.withMore(draft.masks()),
                        shrunk(natural, wanted.longestSide()))
                .orTimeout(SnapshotTaker.PICTURE_SECONDS, TimeUnit.SECONDS);
        CompletableFuture<LivePicture> request = result;
        ToLongFunction<Stamp> liveUntil = camera().liveUntil(nowNanos);
        // On the render thread. If the masks have changed meanwhile, the request stays open for the next round.
        drawing = order.whenComplete((photo, failure) -> {
            if (failure != null) {
                request.completeExceptionally(Refusal.unavailable("the wall could not draw the picture"));
            } else if (!stillHolds(saved)
                    || !request.complete(new LivePicture(
                            photo.still(),
                            photo.stamp(),
                            liveUntil.applyAsLong(photo.stamp()),
                            problemOf(status),
                            shared.decoding.clock()))) {
                photo.still().close();
            }
        });
        return order;
    }

    /** Any thread. */
    private boolean stillHolds(Treatment used) {
        PictureSettings now = shared.pictures;
        return now.knows(wanted.camera())
                && used.masks().containsAll(now.treatment(wanted.camera()).masks());
    }

    private static Size shrunk(Size size, int longestSide) {
        double scale = Math.min(1, (double) longestSide / Math.max(size.width(), size.height()));
        return new Size(even(size.width() * scale), even(size.height() * scale));
    }

    private static int even(double pixels) {
        return (int) Math.max(2, Math.round(pixels / 2) * 2);
    }

    private static String problemOf(CameraStatus status) {
        Tampering tampered = status.attention().tampered();
        return Stream.of(
                        tampered == null ? "" : "camera " + tampered.name().toLowerCase(Locale.ROOT),
                        status.outageCause())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
