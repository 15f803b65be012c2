package dev.camwall.client.station;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.Ages;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.View;
import java.time.Duration;

/** Carries out one screen's commands about alarms. Wall thread. */
record AlarmCommands(View view, WallServices services, Notices notices) {
    void answerFirst(Command.Action action) {
        services.alarms().state().open().stream()
                .findFirst()
                .ifPresentOrElse(alarm -> answer(alarm, action), () -> notices.confirm("There is no alarm"));
    }

    void toggleChime() {
        services.alarms().setChime(!services.alarms().chimes());
        notices.confirm(services.alarms().chimes() ? "Alarm chime on" : "Alarm chime off");
    }

    private void answer(Alarm alarm, Command.Action action) {
        if (action == Command.Action.SHOW_ALARM) {
            if (!alarm.camera().equals(view.enlargedCamera())) {
                view.apply(new Command.ShowCamera(alarm.camera()));
            }
            return;
        }
        Duration snooze =
                action == Command.Action.SNOOZE ? services.alarms().config().snooze() : null;
        services.alarms().acknowledge(alarm.camera(), snooze, true);
        notices.confirm(
                snooze == null
                        ? "Acknowledged: " + alarm.camera()
                        : alarm.camera() + " is snoozed for " + Ages.words(snooze));
    }
}
