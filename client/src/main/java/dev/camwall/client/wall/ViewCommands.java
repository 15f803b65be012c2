package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Command.SetReadout.Readout;
import dev.camwall.client.ui.kit.LayoutNames;
import dev.camwall.client.view.View;
import dev.camwall.config.yaml.Names;
import java.util.stream.Stream;

/** The commands that change what a screen shows. Wall thread. */
final class ViewCommands implements Command.Handler.Views {
    private final CommandContext context;
    private final SharedState shared;
    private final ScreenControllers screens;

    ViewCommands(CommandContext context) {
        this.context = context;
        shared = context.shared;
        screens = context.screens;
    }

    @Override
    public void on(Command.Show command) {
        ScreenController screen = screens.numbered(command.screen());
        if (command.layout() != null) {
            screen.view().showLayout(Names.tidy(command.layout()));
            screen.notices().confirm(LayoutNames.shown(screen.view().layout(), shared.words));
        } else if (command.camera() != null) {
            screen.view().showCamera(context.nameOf(command.camera()));
        } else {
            screen.view().back();
        }
    }

    @Override
    public void on(Command.Shrink command) {
        context.view(command.screen()).shrink(context.nameOf(command.camera()));
    }

    @Override
    public void on(Command.Fill command) {
        String camera = command.camera();
        context.view(command.screen()).edits().fill(command.tile() - 1, camera == null ? null : context.nameOf(camera));
    }

    @Override
    public void on(Command.Tour command) {
        ScreenController screen = screens.numbered(command.screen());
        Command.Tour.Step step = command.action();
        if (step == Command.Tour.Step.START || step == Command.Tour.Step.PAUSE) {
            screen.view().setTouring(step == Command.Tour.Step.START);
            context.confirm(step == Command.Tour.Step.START ? "wall.done.tour_running" : "wall.done.tour_paused");
        } else {
            screen.view().step(step == Command.Tour.Step.NEXT ? 1 : -1);
            screen.notices().confirm(LayoutNames.shown(screen.view().layout(), shared.words));
        }
    }

    @Override
    public void on(Command.Reset command) {
        ScreenController screen = screens.numbered(command.screen());
        shared.pictures = shared.pictures.asFiled();
        shared.positions = shared.positions.asFiled();
        screen.setReadout(Readout.REPAINTS, false);
        screen.view().reset();
        screen.notices().confirm(shared.words.get("wall.done.reset"));
    }

    @Override
    public void on(Command.Select command) {
        context.view(command.tile()).select(command.tile().slot());
    }

    @Override
    public void on(Command.MoveSelection command) {
        context.view(command.screen()).moveSelection(command.right(), command.down(), command.carrying());
    }

    @Override
    public void on(Command.Swap command) {
        context.view(command.tile()).edits().swap(command.tile().slot(), command.otherSlot());
    }

    @Override
    public void on(Command.EmptyTile command) {
        context.view(command.tile()).edits().empty(command.tile().slot());
    }

    @Override
    public void on(Command.Arrange command) {
        context.view(command.screen())
                .edits()
                .arrange(
                        command.slots(),
                        command.cameras().stream().map(context::nameOf).toList());
    }

    @Override
    public void on(Command.UndoArranging command) {
        context.view(command.screen()).edits().undoArranging();
    }

    @Override
    public void on(Command.CallUp command) {
        View own = context.view(command.screen());
        Stream.concat(Stream.of(own), screens.all().stream().map(ScreenController::view))
                .filter(View::hasHotspot)
                .findFirst()
                .orElse(own)
                .callUp(context.nameOf(command.camera()));
    }

    @Override
    public void on(Command.Enlarge command) {
        context.view(command.tile()).enlarge(command.tile().slot(), command.on());
    }

    @Override
    public void on(Command.Listen command) {
        context.select(command.tile());
        context.view(command.tile()).setListening(command.on());
        String on = context.view(command.tile()).past().isSelectedReplaying()
                ? "wall.done.sound_when_live"
                : "wall.done.sound_on";
        context.confirm(command.on() ? on : "wall.done.sound_off");
    }

    @Override
    public void on(Command.SetZoom command) {
        context.view(command.tile()).setZoom(command.tile().slot(), command.zoom());
    }

    @Override
    public void on(Command.SetView command) {
        context.view(command.tile()).setView(command);
    }

    @Override
    public void on(Command.SetMap command) {
        context.view(command.tile()).edits().setMap(command.tile().slot(), command.map());
    }

    @Override
    public void on(Command.SetReadout command) {
        screens.numbered(command.screen()).setReadout(command.readout(), command.on());
        if (command.readout() == Readout.REPAINTS) {
            context.confirm(command.on() ? "wall.done.repaints_on" : "wall.done.repaints_off");
        } else if (command.readout() == Readout.ACTIVITY_BOXES) {
            context.confirm(command.on() ? "wall.done.boxes_on" : "wall.done.boxes_off");
        }
    }
}
