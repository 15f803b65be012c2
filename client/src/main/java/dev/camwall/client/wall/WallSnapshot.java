package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.ptz.PtzStatus;
import dev.camwall.client.command.Guard;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.replay.evidence.ExportProgress;
import dev.camwall.client.view.Past;
import dev.camwall.client.view.SavedView;
import dev.camwall.client.view.ViewSnapshot;
import dev.camwall.config.yaml.Names;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The wall at one instant.
 *
 * @param time when the wall was last known to run
 * @param groups by camera, of those that have one
 * @param guard null while nobody is signed in at the wall
 */
public record WallSnapshot(
        Instant time,
        List<Screen> screens,
        List<CameraStatus> cameras,
        Map<String, String> groups,
        Alarms.State alarms,
        long historyRevision,
        List<PtzStatus> ptz,
        List<ExportProgress> exports,
        SwitchedOff switchedOff,
        @Nullable Guard guard) {

    /** The cameras that the file exempts from each check. */
    public record SwitchedOff(Set<String> activity, Set<String> tamper) {
        public static final SwitchedOff NONE = new SwitchedOff(Set.of(), Set.of());
    }

    /** Numbered from 1. It has no past while it is live. */
    public record Screen(
            int number,
            boolean connected,
            ViewSnapshot view,
            @Nullable Past past) {}

    /** With the pictures' ages as of then, and without the states that have expired by then. */
    public WallSnapshot at(long nowNanos) {
        return new WallSnapshot(
                time,
                screens,
                cameras.stream().map(camera -> camera.at(nowNanos)).toList(),
                groups,
                alarms,
                historyRevision,
                ptz,
                exports,
                switchedOff,
                guard);
    }

    public List<SavedView> savedViews() {
        return screens.stream().map(screen -> screen.view.saved()).toList();
    }

    public List<String> layouts() {
        return screens.get(0).view.layouts();
    }

    /** Throws a {@link Refusal} if there is none, like the next. */
    public Screen screen(int number) {
        if (number < 1 || number > screens.size()) {
            throw Refusal.unnumbered("screens", screens.size());
        }
        return screens.get(number - 1);
    }

    /** By its name in any spelling. */
    public CameraStatus camera(String name) {
        String tidy = Names.tidy(name);
        return cameras.stream()
                .filter(camera -> camera.name().equals(tidy))
                .findFirst()
                .orElseThrow(() -> Refusal.unknown("camera"));
    }

    public PtzStatus ptzOf(String camera) {
        return ptz.stream()
                .filter(status -> status.camera().equals(camera))
                .findFirst()
                .orElseGet(() -> PtzStatus.fixed(camera));
    }
}
