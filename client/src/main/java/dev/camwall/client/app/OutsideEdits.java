package dev.camwall.client.app;

import dev.camwall.client.api.setup.WallFileStore;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.edit.ConfigDiff;
import dev.camwall.config.model.WallConfig;
import org.jspecify.annotations.Nullable;

/** Journals the changes to the file that camwall has not saved itself. The reloading thread calls. */
final class OutsideEdits {
    private final WallControl wall;
    private final @Nullable WallFileStore store;
    private WallConfig last;

    /** The store is null for a wall that never saves. */
    OutsideEdits(WallConfig first, WallControl wall, @Nullable WallFileStore store) {
        last = first;
        this.wall = wall;
        this.store = store;
    }

    void onRead(WallConfig config) {
        if (!config.equals(last) && (store == null || !store.claimSave())) {
            var unused =
                    wall.send(new Command.Act(Event.Kind.CHANGE, "", ConfigDiff.ofEdit(last, config)), Sender.FILE);
        }
        last = config;
    }
}
