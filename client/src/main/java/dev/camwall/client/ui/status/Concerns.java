package dev.camwall.client.ui.status;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Snoozes;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.AlarmAnswers;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.config.yaml.Names;
import java.util.List;
import java.util.stream.Stream;

/** What is wrong now, as rows, and the list that each count opens. Wall thread. */
record Concerns(Pointer pointer, Popups popups, Actions out) {
    /** {@code x} is where a list that is no tab of the side panel hangs from the status line. */
    void open(Concern concern, int x) {
        switch (concern) {
            case ALARMS -> popups.panel(Tab.Id.ALARMS, "");
            case MISSED -> popups.panel(Tab.Id.HISTORY, "missed");
            case DOWN -> popups.panel(Tab.Id.CAMERAS, "down");
            case SNOOZED -> popups.panel(Tab.Id.ALARMS, "snoozed");
            case TAMPERED, FAILING -> show(List.of(concern), x);
        }
    }

    void show(List<Concern> concerns, int x) {
        popups.show(new ConcernList(now -> entries(concerns, now), Entry.listView(pointer), x), any -> "");
    }

    List<Entry> entries(List<Concern> concerns, ScreenState state) {
        return concerns.stream().flatMap(concern -> entries(concern, state)).toList();
    }

    private Stream<Entry> entries(Concern concern, ScreenState state) {
        Words words = state.words();
        return switch (concern) {
            case ALARMS -> state.alarms().open().stream().map(alarm -> ofAlarm(alarm, state));
            case MISSED ->
                Stream.of(state.alarms().missed())
                        .filter(count -> count > 0)
                        .map(count -> new Entry(
                                "missed",
                                words.get("desk.wrong.missed", "count", count),
                                words.get("desk.wrong.unread"),
                                true,
                                () -> open(Concern.MISSED, 0)));
            case DOWN ->
                state.cameras().stream()
                        .filter(CameraStatus::countsAsDown)
                        .map(camera -> new Entry(
                                "down " + camera.name(),
                                camera.name(),
                                words.get("desk.wrong.down", "cause", words.translate(camera.outageCause())),
                                true,
                                () -> showCamera(camera.name(), state)));
            case TAMPERED ->
                state.tamperedCameras().stream()
                        .map(camera -> new Entry(
                                "tampered " + camera,
                                camera,
                                words.get("desk.wrong.tampered"),
                                true,
                                () -> popups.tampering(camera)));
            case FAILING ->
                state.troubles().stream()
                        .map(trouble -> new Entry(
                                "trouble " + trouble,
                                words.translate(trouble),
                                "",
                                true,
                                () -> popups.panel(Tab.Id.HISTORY, "faults")));
            case SNOOZED -> state.alarms().snoozes().stream().map(snooze -> ofSnooze(snooze, state));
        };
    }

    private Entry ofAlarm(Alarm alarm, ScreenState state) {
        String time = state.when(alarm.raised());
        return new Entry(
                "alarm " + alarm.id(),
                AlarmAnswers.titleOf(alarm, state.words()),
                state.words().get("desk.wrong.alarm", "time", time),
                true,
                () -> popups.panel(Tab.Id.ALARMS, Long.toString(alarm.id())));
    }

    private Entry ofSnooze(Snoozes.Snooze snooze, ScreenState state) {
        Words words = state.words();
        String until = state.when(snooze.until());
        return new Entry(
                "snooze " + List.of(snooze.camera(), snooze.source(), snooze.text(), snooze.priority()),
                snooze.camera() + (snooze.text().isEmpty() ? "" : ": " + words.translate(Names.oneLine(snooze.text()))),
                words.get("desk.wrong.snoozed", "time", until),
                false,
                () -> open(Concern.SNOOZED, 0));
    }

    private void showCamera(String camera, ScreenState state) {
        popups.close();
        out.accept(Command.Show.camera(state.number(), camera));
    }
}
