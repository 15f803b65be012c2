package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.ui.kit.LayoutNames;
import dev.camwall.config.model.GridShape;

/** The commands that change a grid, effects or markers from what the file says, and revert or save them. Wall thread. */
final class EditCommands implements Command.Handler.Edits {
    private final CommandContext context;
    private final SharedState shared;
    private final ScreenControllers screens;
    private final Sender sender;

    EditCommands(CommandContext context) {
        this.context = context;
        shared = context.shared;
        screens = context.screens;
        sender = context.sender;
    }

    @Override
    public void on(Command.SetGrid command) {
        context.view(command.screen())
                .edits()
                .setGrid(command.layout(), GridShape.named(command.grid()).orElseThrow(() -> Refusal.unknown("grid")));
    }

    @Override
    public void on(Command.RevertLayout command) {
        context.view(command.screen()).edits().revert(command.layout());
        context.confirm("views.layout.reverted", "layout", LayoutNames.shown(command.layout(), shared.words));
    }

    @Override
    public void on(Command.SaveLayout command) {
        context.setOutcome(saves().saveLayout(command, context.view(command.screen()), sender));
    }

    @Override
    public void on(Command.SetEffects command) {
        shared.pictures = shared.pictures.with(context.nameOf(command.camera()), command.settings());
    }

    @Override
    public void on(Command.SaveEffects command) {
        context.setOutcome(saves().saveEffects(context.nameOf(command.camera()), command.admin(), sender));
    }

    @Override
    public void on(Command.PlaceMarker command) {
        shared.positions = shared.positions.with(command.floor(), command.post());
    }

    @Override
    public void on(Command.RevertMarkers command) {
        shared.positions = shared.positions.asFiled();
        context.confirm("views.markers.reverted");
    }

    @Override
    public void on(Command.SaveMarkers command) {
        context.setOutcome(saves().saveMarkers(command.admin(), sender));
    }

    private ViewSaves saves() {
        if (!sender.isOperator()) {
            throw Refusal.impossible("a view is saved at the wall itself");
        }
        return screens.numbered(sender.screen()).saves();
    }
}
