package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.ui.kit.Notices;

/** The commands with which guards sign in, sign out and hand over. Wall thread. */
final class ShiftCommands implements Command.Handler.Shifts {
    private final CommandContext context;
    private final SharedState shared;
    private final ScreenControllers screens;
    private final Sender sender;

    ShiftCommands(CommandContext context) {
        this.context = context;
        shared = context.shared;
        screens = context.screens;
        sender = context.sender;
    }

    @Override
    public void on(Command.BeginShift command) {
        context.setOutcome(guardsScreen().signIn().attempt(command));
    }

    @Override
    public void on(Command.EndShift command) {
        guardsScreen()
                .notices()
                .confirm(shared.words.get(
                        "wall.done.signed_out",
                        "name",
                        shared.shifts.signOut(command.shift()).name()));
    }

    @Override
    public void on(Command.HandOver command) {
        Notices notices = guardsScreen().notices();
        shared.handOvers.leave(command, sender);
        notices.confirm(shared.words.get(command.note().isBlank() ? "desk.handover.done" : "desk.handover.noted"));
    }

    @Override
    public void on(Command.ReadHandOver command) {
        shared.handOvers.read(command.id(), sender);
    }

    private ScreenController guardsScreen() {
        if (!sender.isOperator()) {
            throw Refusal.impossible("a guard signs in and out at the wall itself");
        }
        return screens.numbered(sender.screen());
    }
}
