package dev.camwall.client.station;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.camera.Seat;
import dev.camwall.client.evidence.Evidence;
import dev.camwall.client.ring.Recording;
import dev.camwall.client.tuning.Demand;
import dev.camwall.client.tuning.Presence;
import dev.camwall.client.ui.Notices;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Takes one screen's snapshots and clips, and tells the operator what became of them. Wall thread. */
final class Clerk {
    /** A snapshot in the making. Until it has a seat, it waits for the camera's main stream. */
    private static final class Order {
        final Camera camera;
        final Projection projection;
        final Path folder;
        final long untilNanos;

        @Nullable
        Seat seat;

        Order(Camera camera, Projection projection, Path folder, long untilNanos) {
            this.camera = camera;
            this.projection = projection;
            this.folder = folder;
            this.untilNanos = untilNanos;
        }
    }

    private static final long PICTURE_SECONDS = 3;
    private static final long MAIN_STREAM_NANOS = 10_000_000_000L;
    private static final int MAX_ORDERS = 16;

    private final Screen screen;
    private final Room room;
    private final Notices notices;
    private final List<Order> orders = new ArrayList<>();
    /** Those whose targets the cameras do not know yet. */
    private final List<Order> waiting = new ArrayList<>();

    Clerk(Screen screen, Room room, Notices notices) {
        this.screen = screen;
        this.room = room;
        this.notices = notices;
    }

    /** The moment is saved from the picture at hand. If that is a sub stream's, one from the main stream follows. */
    void snapshot(Camera camera, Projection projection, Path folder) {
        if (orders.size() >= MAX_ORDERS) {
            notices.warn("Not saved: earlier snapshots are still being taken");
            return;
        }
        long until = room.nanos() + MAIN_STREAM_NANOS;
        if (camera.hasBetterStream()
                && orders.stream().noneMatch(order -> order.camera == camera && order.seat == null)) {
            orders.add(new Order(camera, projection, folder, until));
        }
        Order now = new Order(camera, projection, folder, until);
        orders.add(now);
        shoot(now);
    }

    void snapshot(Replay replay, Projection projection, Path folder) {
        save(replay.photograph(screen, projection, room.wallThread()), replay.camera, folder);
    }

    /** Takes ownership. */
    void clip(Camera camera, Recording recording, Path folder) {
        notices.confirm("Saving a clip of " + camera.name() + "…");
        var unused =
                room.evidence().save(folder, camera.name(), recording).thenAcceptAsync(this::report, room.wallThread());
    }

    /** Call before each update of the cameras. */
    void demand(long nowNanos) {
        for (Order order : List.copyOf(orders)) {
            if (order.seat == null && !order.camera.hasBetterStream()) {
                shoot(order);
            } else if (order.seat == null && nowNanos - order.untilNanos > 0) {
                orders.remove(order);
                notices.warn("The main stream of " + order.camera.name()
                        + " did not come, so only the smaller picture was saved");
            }
            order.camera.want(new Demand(
                    Presence.READY, null, true, order.seat == null ? List.of() : List.of(order.seat.target())));
        }
    }

    private void shoot(Order order) {
        order.seat = new Seat(order.camera, screen::newTarget);
        waiting.add(order);
    }

    /** Call after each update of the cameras, which by then know the new targets. */
    void takePhotos() {
        for (Order order : waiting) {
            CompletableFuture<Photo> photo =
                    screen.photograph(Objects.requireNonNull(order.seat).target(), order.projection);
            save(photo, order.camera, order.folder);
            var unused = photo.whenCompleteAsync((taken, failure) -> orders.remove(order), room.wallThread());
        }
        waiting.clear();
    }

    private void save(CompletableFuture<Photo> photo, Camera camera, Path folder) {
        var unused = photo.orTimeout(PICTURE_SECONDS, TimeUnit.SECONDS)
                .thenCompose(taken -> room.evidence().save(folder, camera.name(), taken))
                .exceptionally(late -> new Evidence.Receipt(List.of(), camera.name() + " has no picture"))
                .thenAcceptAsync(this::report, room.wallThread());
    }

    private void report(Evidence.Receipt receipt) {
        List<Path> files = receipt.files();
        if (receipt.problem() != null) {
            notices.warn((files.isEmpty() ? "Not saved: " : "Only partly saved: ") + receipt.problem());
        } else {
            notices.confirm("Saved " + files.get(0).getFileName()
                    + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : ""));
        }
    }
}
