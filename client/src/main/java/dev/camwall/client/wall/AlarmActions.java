package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.Ages;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.GroupAnswer;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.Event;
import dev.camwall.config.yaml.Names;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Raises and answers alarms for one sender, and tells the group. Each method returns its result, or throws a {@link Refusal}. Wall thread. */
record AlarmActions(SharedState shared, Sender sender, Consumer<GroupAnswer> groups) {
    private static final String TOO_OLD = "trigger too old";
    private static final long TOO_OLD_SHOWN_NANOS = 3_600_000_000_000L;
    /** For the time that messages take between walls. */
    private static final Duration UNDO_SLACK = Duration.ofSeconds(2);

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
            snoozeWithNoAlarm(camera, text, command.priority(), length);
            tell(new GroupAnswer(camera, text, command.priority(), length));
            journal(
                    camera,
                    (length.isZero() ? "Ended the snooze" : "Snoozed for " + Ages.words(length))
                            + (text == null ? "" : ": " + text));
        }
        return "snoozed";
    }

    private void snoozeWithNoAlarm(String camera, @Nullable String text, int priority, Duration length) {
        if (length.isZero()) {
            shared.alarms.endSnoozes(camera, text);
        } else if (text == null) {
            shared.alarms.snoozeLowest(camera, length);
        } else {
            shared.alarms.snoozeText(camera, length, text, priority);
        }
    }

    /** The answer may be hours old. A snooze then has only the rest of its time. */
    void follow(GroupAnswer given, long givenNanos) {
        String camera = Names.tidy(given.camera());
        Duration undoneAfter = given.undoneAfter();
        Duration snooze = given.snooze();
        Duration age = Duration.ofNanos(shared.calendar.nanos() - givenNanos);
        if (undoneAfter != null) {
            undo(given, camera, age.plus(undoneAfter).plus(UNDO_SLACK));
        } else if (Duration.ZERO.equals(snooze)) {
            shared.alarms.endSnoozes(camera, given.text());
        } else {
            Duration rest = snooze != null && snooze.compareTo(age) > 0 ? snooze.minus(age) : null;
            List<Alarm> older = alarmsOf(camera, given.text(), given.priority()).stream()
                    .filter(alarm -> !shared.alarms.wasTriggeredAfter(alarm.id(), givenNanos))
                    .toList();
            older.forEach(alarm -> answer(alarm.id(), rest, null));
            if (older.isEmpty() && rest != null) {
                snoozeWithNoAlarm(shared.camera(camera).name(), given.text(), given.priority(), rest);
            }
        }
    }

    /** An alarm that was answered here before the other wall's answer has nothing to do with it. */
    private void undo(GroupAnswer given, String camera, Duration within) {
        Instant since = shared.calendar.now().toInstant().minus(within);
        if (shared.alarms.of(camera).stream().noneMatch(open -> given.means(open.text(), open.priority()))) {
            shared.alarms.lastAnswered().stream()
                    .filter(row -> row.camera().equals(camera) && given.means(row.text(), row.priority()))
                    .filter(row -> Objects.requireNonNull(row.end()).isAfter(since))
                    .reduce((earlier, later) -> later)
                    .ifPresent(row -> reopen(row.id()));
        }
    }

    Alarm reopen(long id) {
        Optional<Event> answered = shared.alarms.lastAnswered().stream()
                .filter(row -> row.id() == id)
                .findFirst();
        Alarm alarm = shared.alarms.reopen(id).orElseThrow(AlarmActions::forgotten);
        answered.ifPresent(row -> {
            // The alarm's own row no longer says who had answered.
            journal(row.camera(), "Undid the answer of " + Actor.of(row.by()).who() + " to: " + row.text());
            Duration stood = Duration.between(
                    Objects.requireNonNull(row.end()), shared.calendar.now().toInstant());
            tell(new GroupAnswer(row.camera(), row.text(), row.priority(), null, stood.abs()));
            if (row.outcome() == Event.Outcome.SNOOZED) {
                // A wall that had no such alarm has the snooze all the same.
                tell(new GroupAnswer(row.camera(), row.text(), row.priority(), Duration.ZERO));
            }
        });
        return alarm;
    }

    /** The alarm's row keeps only its last note, and not who wrote it. */
    CompletableFuture<Outcome> note(long id, String note) {
        return shared.alarms.note(id, note, shared.wallThread).thenApply(found -> {
            Event row = found.orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, "the history has no such alarm"));
            journal(
                    row.camera(),
                    row.note().isEmpty()
                            ? "Removed the note on: " + row.text()
                            : "Noted on " + row.text() + ": " + row.note());
            return Outcome.DONE;
        });
    }

    private void journal(String camera, String text) {
        shared.acts.record(Event.Kind.COMMAND, camera, text, sender.words());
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

    private static Refusal forgotten() {
        return new Refusal(Refusal.Kind.UNKNOWN, "that alarm is neither open nor among the last that were answered");
    }
}
