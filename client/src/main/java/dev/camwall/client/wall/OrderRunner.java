package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.Camera;
import dev.camwall.client.evidence.Evidence;
import dev.camwall.client.history.Event;
import dev.camwall.client.remote.Order;
import dev.camwall.client.remote.Refusal;
import dev.camwall.client.remote.Remote;
import dev.camwall.client.remote.Situation;
import dev.camwall.client.station.WallServices;
import dev.camwall.client.steer.Hand;
import dev.camwall.client.steer.Mounts;
import dev.camwall.client.view.Command;
import dev.camwall.renderer.screen.Photo;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** Carries out other programs' orders. Wall thread. */
record OrderRunner(Stations stations, WallServices services) {
    CompletableFuture<Remote.Done> perform(Order order, Situation wall, Path folder, long waitedNanos) {
        if (order instanceof Order.Save save) {
            return save(services.roster().camera(wall.camera(save.camera())), save.clip(), folder);
        } else if (order instanceof Order.Ptz ptz) {
            wall.camera(ptz.command().camera());
            return CompletableFuture.completedFuture(Remote.Done.as(steer(ptz.command(), waitedNanos)));
        }
        return CompletableFuture.completedFuture(Remote.Done.as(apply(order, wall)));
    }

    /** A reload may have come since the order was read, so its names are checked again. */
    private String apply(Order order, Situation wall) {
        Alarms alarms = services.alarms();
        if (order instanceof Order.Steer steer) {
            wall.screen(steer.screen());
            stations.all().get(steer.screen() - 1).apply(steer.command());
        } else if (order instanceof Order.Raise raise) {
            wall.camera(raise.call().camera());
            return Event.idOf(alarms.raise(raise.call()));
        } else if (order instanceof Order.Acknowledge end) {
            Duration snooze = end.snooze()
                    ? Objects.requireNonNullElse(end.length(), alarms.config().snooze())
                    : null;
            boolean wasOpen = alarms.acknowledge(wall.camera(end.camera()), snooze, end.news());
            return end.snooze() ? "snoozed" : wasOpen ? "acknowledged" : "no_alarm";
        } else if (order instanceof Order.Chime chime) {
            alarms.setChime(chime.on());
        }
        return "done";
    }

    /** A move that has waited for a stuck wall would start a camera whose caller has long gone. */
    private String steer(Command.Ptz command, long waitedNanos) {
        boolean stops = command instanceof Command.Move move && move.velocity().isStill();
        if (!stops && waitedNanos >= Mounts.HOLD.toNanos()) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "the wall did not answer in time");
        }
        services.mounts().apply(command, Hand.PROGRAM).ifPresent(obstacle -> {
            throw Refusal.of(obstacle);
        });
        return stops ? "stopped" : "moving";
    }

    CompletableFuture<Photo> photograph(Camera camera) {
        return stations.all().get(0).photograph(camera);
    }

    private CompletableFuture<Remote.Done> save(Camera camera, boolean clip, Path folder) {
        if (clip && services.treatments().isMasked(camera.name())) {
            throw new Refusal(Refusal.Kind.IMPOSSIBLE, WallServices.NO_CLIPS);
        }
        CompletableFuture<Evidence.Receipt> saved = clip
                ? services.saveClip(
                        folder,
                        camera.name(),
                        camera.ring()
                                .hold()
                                .orElseThrow(() -> new Refusal(
                                        Refusal.Kind.IMPOSSIBLE, "there is no video of this camera in memory")))
                : photograph(camera).thenCompose(photo -> services.evidence().save(folder, camera.name(), photo));
        return saved.thenApply(receipt -> {
            if (receipt.problem() != null) {
                throw new Refusal(Refusal.Kind.UNAVAILABLE, "not saved: " + receipt.problem());
            }
            return new Remote.Done(
                    "saved",
                    receipt.files().stream()
                            .map(file -> file.getFileName().toString())
                            .toList());
        });
    }
}
