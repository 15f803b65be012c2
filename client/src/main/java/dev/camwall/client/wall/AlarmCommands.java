package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.config.yaml.Names;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** The commands about alarms and tampering, and what their sender is told. Wall thread. */
final class AlarmCommands implements Command.Handler.Alarms {
    private final CommandContext context;
    private final SharedState shared;
    private final Sender sender;
    private final AlarmActions actions;

    AlarmCommands(CommandContext context, AlarmActions actions) {
        this.context = context;
        shared = context.shared;
        sender = context.sender;
        this.actions = actions;
    }

    @Override
    public void on(Command.Raise command) {
        context.result(actions.raise(command));
    }

    @Override
    public void on(Command.Acknowledge command) {
        context.result(actions.acknowledge(command));
    }

    @Override
    public void on(Command.Snooze command) {
        context.result(actions.snooze(command));
        context.confirm(Duration.ZERO.equals(command.duration()) ? "wall.done.snooze_ended" : "wall.done.snoozed");
    }

    @Override
    public void on(Command.AcknowledgeAlarm command) {
        offerUndo(shared.words.get(
                "wall.done.acknowledged", "alarm", wordsOf(actions.answer(command.id(), null, command.note()))));
        context.result("acknowledged");
    }

    @Override
    public void on(Command.SnoozeAlarm command) {
        Duration length = actions.lengthOf(command.duration());
        offerUndo(shared.words.get(
                "wall.done.snoozed_for",
                "length",
                shared.words.duration(length),
                "alarm",
                wordsOf(actions.answer(command.id(), length, null))));
        context.result("snoozed");
    }

    @Override
    public void on(Command.Reopen command) {
        context.confirm("wall.done.reopened", "alarm", wordsOf(actions.reopen(command.id())));
    }

    @Override
    public void on(Command.FollowGroup command) {
        actions.follow(command.answer(), command.givenNanos());
    }

    @Override
    public void on(Command.Note command) {
        context.setOutcome(actions.note(command.id(), command.note()).thenApply(done -> {
            context.confirm("wall.done.note");
            return done;
        }));
    }

    @Override
    public void on(Command.ReadMissed command) {
        shared.alarms.readMissed(command.last(), sender.words());
    }

    @Override
    public void on(Command.Chime command) {
        if (command.on() != shared.alarms.state().chimes()) {
            context.record(Event.Kind.COMMAND, "", "Switched the chime " + (command.on() ? "on" : "off"));
        }
        shared.alarms.setChime(command.on());
        context.confirm(command.on() ? "wall.done.chime_on" : "wall.done.chime_off");
    }

    @Override
    public void on(Command.AcceptView command) {
        String camera = context.nameOf(command.camera());
        context.setSubject(camera);
        CompletableFuture<Outcome> accepted = shared.attention.accept(shared.camera(camera), sender.words());
        context.setOutcome(accepted);
        context.confirm(accepted.isDone() ? "wall.done.known_view" : "wall.done.view_accepted", "camera", camera);
    }

    private String wordsOf(Alarm alarm) {
        String text = Names.oneLine(shared.words.translate(alarm.text()));
        return alarm.camera().isEmpty()
                ? text
                : shared.words.get("alarms.row.title", "camera", alarm.camera(), "text", text);
    }

    private void offerUndo(String words) {
        context.operatorsNotices()
                .ifPresent(notices ->
                        notices.offer(Names.cut(words, 80) + "   ·   " + shared.words.get("wall.done.undo_hint")));
    }
}
