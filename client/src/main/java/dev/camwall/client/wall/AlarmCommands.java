package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.Ages;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.config.yaml.Names;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the commands about alarms do. Each returns its result, or throws a {@link Refusal}. Wall thread. */
record AlarmCommands(SharedState shared, Sender sender, Consumer<GroupAnswer> groups) {
    private static final String TOO_OLD = "trigger too old";
    private static final long TOO_OLD_SHOWN_NANOS = 3_600_000_000_000L;

    String raise(Command.Raise command) {
        Optional<RunningCamera> camera = shared.roster.find(Names.tidy(command.camera()));
        AlarmTrigger trigger = new AlarmTrigger(
                camera.map(RunningCamera::name)
                        .orElseGet(() -> Names.cut(Names.oneLine(command.camera()), Names.MAX_LENGTH)),
                Objects.requireNonNullElse(command.text(), ""),
                command.priority(),
                Objects.requireNonNullElse(command.id(), ""),
                command.time(),
                command.origin());
        if (camera.isEmpty()) {
            // The walls of a group need not all have the same cameras.
            if (!sender.equals(Sender.MQTT_GROUP)) {
                shared.alarms.refuse(trigger);
            }
            throw Refusal.unknown("camera");
        }
        Alarms.Result result = shared.alarms.raise(trigger);
        Instant time = trigger.time();
        if (result == Alarms.Result.TOO_OLD && time != null) {
            String age = Ages.words(Duration.between(time, shared.calendar.now().toInstant()));
            shared.troubles.report(
                    TOO_OLD,
                    "An alarm for " + trigger.camera() + " was ignored, as it is dated " + age
                            + " ago: check its sender's clock",
                    TOO_OLD_SHOWN_NANOS);
        }
        return result.id();
    }

    String acknowledge(Command.Acknowledge command) {
        List<Alarm> open = alarmsOf(command.camera(), command.text(), command.priority());
        open.forEach(alarm -> answer(alarm.id(), null, command.note()));
        return open.isEmpty() ? "no_alarm" : "acknowledged";
    }

    String snooze(Command.Snooze command) {
        Duration length = lengthOf(command.duration());
        // Whoever ends a snooze has answered nothing.
        List<Alarm> open = length.isZero() ? List.of() : alarmsOf(command.camera(), command.text(), command.priority());
        open.forEach(alarm -> answer(alarm.id(), length, null));
        if (open.isEmpty()) {
            String camera = shared.camera(command.camera()).name();
            String text = command.text();
            if (length.isZero()) {
                shared.alarms.endSnoozes(camera, text);
            } else if (text == null) {
                shared.alarms.snoozeLowest(camera, length);
            } else {
                shared.alarms.snoozeText(camera, length, text, command.priority());
            }
            tell(new GroupAnswer(camera, text, command.priority(), length));
        }
        return "snoozed";
    }

    Duration lengthOf(@Nullable Duration given) {
        return Objects.requireNonNullElse(given, shared.alarms.config().snooze());
    }

    /** An alarm may outlive its camera's entry, and is still answered by that name. */
    private List<Alarm> alarmsOf(String camera, @Nullable String text, int priority) {
        List<Alarm> all = shared.alarms.of(Names.tidy(camera));
        if (all.isEmpty()) {
            shared.camera(camera);
        }
        return all.stream()
                .filter(alarm -> alarm.priority() <= priority
                        && (text == null || alarm.text().equals(text)))
                .toList();
    }

    Alarm answer(long id, @Nullable Duration snooze, @Nullable String note) {
        if (!shared.alarms.isOpen(id)) {
            throw new Refusal(Refusal.Kind.UNKNOWN, "that alarm is not open");
        }
        Alarm alarm = shared.alarms.answer(id, snooze, sender.words(), Objects.requireNonNullElse(note, ""));
        if (shared.roster.find(alarm.camera()).isEmpty()) {
            // No tile would show it, and a camera that took the name later would inherit it.
            shared.alarms.endSnoozes(alarm.camera(), null);
        }
        tell(new GroupAnswer(
                alarm.camera(), alarm.text(), alarm.priority(), Duration.ZERO.equals(snooze) ? null : snooze));
        return alarm;
    }

    private void tell(GroupAnswer answer) {
        if (!sender.equals(Sender.MQTT_GROUP)) {
            groups.accept(answer);
        }
    }

    static Refusal forgotten() {
        return new Refusal(Refusal.Kind.UNKNOWN, "that alarm is neither open nor among the last that were answered");
    }
}
