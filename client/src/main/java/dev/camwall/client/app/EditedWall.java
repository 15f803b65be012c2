package dev.camwall.client.app;

import dev.camwall.client.api.setup.ConfigEditor;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.client.wall.WallControl;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** The running wall, as the editor of its file needs it. */
record EditedWall(WallControl wall, Reloader reloader, BooleanSupplier isAsSaved) implements ConfigEditor.Running {
    @Override
    public CompletableFuture<?> journal(String change, Sender sender) {
        return wall.send(new Command.Act(Event.Kind.CHANGE, "", change), sender);
    }

    @Override
    public boolean awaitsFirstSave() {
        return reloader.awaitsFirstSave();
    }

    @Override
    public CompletableFuture<?> reload() {
        return reloader.reloadNow(isAsSaved);
    }
}
