package dev.camwall.client.remote;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.history.Event;
import dev.camwall.client.steer.MountStatus;
import dev.camwall.client.steer.Obstacle;
import dev.camwall.client.view.Memory;
import dev.camwall.client.view.View;
import dev.camwall.config.yaml.Names;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The wall at one instant. Its history is the same list for as long as nothing has happened.
 *
 * @param time when the wall was last known to run
 */
public record Situation(
        Instant time,
        List<String> layouts,
        List<Screen> screens,
        List<CameraStatus> cameras,
        Alarms.State alarms,
        boolean chime,
        List<Event> history,
        List<MountStatus> mounts) {
    /**
     * One screen.
     *
     * @param camera the one that fills it, if any
     * @param tiles the layout's cameras, with an empty name for an empty tile
     */
    public record Screen(
            boolean connected,
            String layout,
            @Nullable String camera,
            View.Touring touring,
            boolean canTour,
            List<String> tiles,
            Memory memory) {}

    /** Without the states that have expired by then. */
    public Situation at(long nowNanos) {
        return cameras.stream().noneMatch(camera -> camera.hasExpired(nowNanos))
                ? this
                : new Situation(
                        time,
                        layouts,
                        screens,
                        cameras.stream().map(camera -> camera.at(nowNanos)).toList(),
                        alarms,
                        chime,
                        history,
                        mounts);
    }

    /** Counted from 1. */
    public Screen screen(int number) {
        if (number < 1 || number > screens.size()) {
            throw new Refusal(Refusal.Kind.UNKNOWN, "the screens are numbered from 1 to " + screens.size());
        }
        return screens.get(number - 1);
    }

    /** Of any camera, also a fixed one. */
    public MountStatus mount(String camera) {
        String name = camera(camera);
        return mounts.stream()
                .filter(mount -> mount.camera().equals(name))
                .findFirst()
                .orElseGet(() -> MountStatus.barred(name, Obstacle.FIXED, null));
    }

    /** The camera's name as the file spells it. */
    public String camera(String name) {
        String tidy = Names.tidy(name);
        if (cameras.stream().noneMatch(camera -> camera.name().equals(tidy))) {
            throw new Refusal(Refusal.Kind.UNKNOWN, "no camera has that name");
        }
        return tidy;
    }
}
