package dev.camwall.client.ui.status;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Words;
import java.util.Locale;

/** The kinds of thing that can be wrong now, the most urgent first. */
enum Concern {
    ALARMS,
    MISSED,
    DOWN,
    TAMPERED,
    /** A trouble of the wall itself. */
    FAILING,
    SNOOZED;

    int count(ScreenState state) {
        return switch (this) {
            case ALARMS -> state.alarms().open().size();
            case MISSED -> state.alarms().missed();
            case DOWN ->
                (int) state.cameras().stream()
                        .filter(CameraStatus::countsAsDown)
                        .count();
            case TAMPERED -> state.tamperedCameras().size();
            case FAILING -> state.troubles().size();
            case SNOOZED -> state.alarms().snoozes().size();
        };
    }

    String words(int count, Words words) {
        return words.get("desk.count." + name().toLowerCase(Locale.ROOT), "count", count);
    }
}
