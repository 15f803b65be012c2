package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;

/** The commands that save snapshots, clips and exports. Wall thread. */
final class EvidenceCommands implements Command.Handler.Evidence {
    private final CommandContext context;
    private final SharedState shared;
    private final ScreenControllers screens;
    private final Sender sender;

    EvidenceCommands(CommandContext context) {
        this.context = context;
        shared = context.shared;
        screens = context.screens;
        sender = context.sender;
    }

    @Override
    public void on(Command.Snapshot command) {
        context.setSubject(command.camera());
        context.setOutcome(new EvidenceRequest(shared, screens, command.camera(), command.tile(), sender)
                .snapshot(context::tellOperator));
    }

    @Override
    public void on(Command.Clip command) {
        context.setSubject(command.camera());
        context.setOutcome(
                new EvidenceRequest(shared, screens, command.camera(), command.tile(), sender).clip(command));
        context.confirm("wall.done.saving_clip", "camera", command.camera());
    }

    @Override
    public void on(Command.Export command) {
        context.setOutcome(shared.exports.start(command, sender));
    }

    @Override
    public void on(Command.CancelExport command) {
        shared.exports.cancel(command.id());
        context.record(Event.Kind.COMMAND, "", "Cancelled export " + command.id());
        context.result("cancelled");
        context.confirm("wall.done.export_cancelled");
    }
}
