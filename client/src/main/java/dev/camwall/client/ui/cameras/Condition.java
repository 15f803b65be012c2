package dev.camwall.client.ui.cameras;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.renderer.overlay.Theme;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the list can say of a camera. Several may hold at once, and its row shows the first. */
enum Condition {
    DOWN(Theme.ALERT),
    ALARM(Theme.ALARM),
    TAMPERED(Theme.ALERT),
    SNOOZED(Theme.QUIET_TEXT),
    ACTIVE(Theme.ACTIVITY),
    LIVE(Theme.LIVE),
    CONNECTING(Theme.QUIET_TEXT),
    IDLE(Theme.UNLIT);

    final int colour;

    Condition(int colour) {
        this.colour = colour;
    }

    /** Of each of the state's cameras, in their order. None of the sets is empty. */
    static List<Set<Condition>> ofAll(ScreenState state) {
        Set<String> alarmed = state.alarms().open().stream().map(Alarm::camera).collect(Collectors.toSet());
        Set<String> snoozed =
                state.alarms().snoozes().stream().map(snooze -> snooze.camera()).collect(Collectors.toSet());
        List<Set<Condition>> all = new ArrayList<>(state.cameras().size());
        for (CameraStatus camera : state.cameras()) {
            Set<Condition> own = EnumSet.of(ofPicture(camera));
            if (alarmed.contains(camera.name())) {
                own.add(ALARM);
            }
            if (camera.attention().tampered() != null) {
                own.add(TAMPERED);
            }
            if (snoozed.contains(camera.name())) {
                own.add(SNOOZED);
            }
            if (camera.attention().isActive()) {
                own.add(ACTIVE);
            }
            all.add(own);
        }
        return all;
    }

    private static Condition ofPicture(CameraStatus camera) {
        if (camera.countsAsDown()) {
            return DOWN;
        }
        return camera.state() == State.LIVE ? LIVE : camera.state() == State.CONNECTING ? CONNECTING : IDLE;
    }

    String name(Words words) {
        return switch (this) {
            case DOWN -> words.get("panel.state.down");
            case ALARM -> words.get("panel.state.alarm");
            case TAMPERED -> words.get("panel.state.tampered");
            case SNOOZED -> words.get("panel.state.snoozed");
            case ACTIVE -> words.get("panel.state.active");
            case LIVE -> words.get("panel.state.live");
            case CONNECTING -> words.get("panel.state.connecting");
            case IDLE -> words.get("panel.state.idle");
        };
    }
}
