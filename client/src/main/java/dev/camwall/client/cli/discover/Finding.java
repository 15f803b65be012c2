package dev.camwall.client.cli.discover;

import dev.camwall.client.cli.discover.Accounts.Account;
import dev.camwall.config.draft.UniqueNames;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.discovery.ProbeMatch;
import dev.camwall.protocol.onvif.Inventory;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.Scopes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of asking one device: an inventory or a fault, and the login that was used. */
record Finding(
        ProbeMatch match,
        @Nullable Account account,
        @Nullable Inventory inventory,
        @Nullable StreamFault fault) {
    private static final int MAX_TEXT_CHARS = 40;

    Endpoint endpoint() {
        return match.endpoint();
    }

    boolean wantsLogin() {
        return fault != null && fault.cause().isLogin();
    }

    List<Inventory.Camera> cameras() {
        return inventory == null ? List.of() : inventory.cameras();
    }

    String maker() {
        return inventory == null ? "" : plain(inventory.maker());
    }

    /** A device tells its model and name to anyone who probes. */
    String model() {
        return plain(inventory == null || inventory.model().isEmpty() ? scopes().hardware() : inventory.model());
    }

    String name() {
        return plain(scopes().name());
    }

    private Scopes scopes() {
        return inventory == null || !inventory.scopes().isOnvif() ? match.scopes() : inventory.scopes();
    }

    String title() {
        return endpoint() + (model().isEmpty() ? "" : " (" + model() + ")");
    }

    /** A device's text, on its way to a terminal. */
    private static String plain(String text) {
        return Names.cut(UniqueNames.valid(text), MAX_TEXT_CHARS).strip();
    }
}
