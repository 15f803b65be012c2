package dev.camwall.client.camera.discovery;

import dev.camwall.config.draft.UniqueNames;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.discovery.ProbeMatch;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.onvif.Inventory;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.OnvifDevices;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.Profile;
import dev.camwall.protocol.onvif.model.Scopes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of asking one device: an inventory or a fault, and the login that was used. */
public record Finding(
        ProbeMatch match,
        @Nullable DeviceAccount account,
        @Nullable Inventory inventory,
        @Nullable StreamFault fault) {
    private static final int MAX_TEXT_CHARS = 40;

    /** Asks the device, and waits for its replies. */
    public static Finding read(OnvifDevices devices, ProbeMatch match, @Nullable DeviceAccount account) {
        OnvifDevice device = devices.at(match.endpoint(), account == null ? null : account.login(), Trust.DEFAULT);
        try {
            return new Finding(match, account, Inventory.of(device), null);
        } catch (FaultException failure) {
            return new Finding(match, account, null, failure.fault());
        }
    }

    /** Of a device that has only answered a search. */
    public static Finding unread(ProbeMatch match) {
        return new Finding(match, null, null, null);
    }

    public Endpoint endpoint() {
        return match.endpoint();
    }

    public boolean wantsLogin() {
        return fault != null && fault.cause().isLogin();
    }

    public List<Inventory.Camera> cameras() {
        return inventory == null ? List.of() : inventory.cameras();
    }

    public String maker() {
        return inventory == null ? "" : plain(inventory.maker());
    }

    /** A device tells its model and name to anyone who probes. */
    public String model() {
        return plain(inventory == null || inventory.model().isEmpty() ? scopes().hardware() : inventory.model());
    }

    public String name() {
        return plain(scopes().name());
    }

    private Scopes scopes() {
        return inventory == null || !inventory.scopes().isOnvif() ? match.scopes() : inventory.scopes();
    }

    public String title() {
        return endpoint() + (model().isEmpty() ? "" : " (" + model() + ")");
    }

    /** As in "1920x1080 + 640x360, PTZ". */
    public static String streamsOf(Inventory.Camera camera) {
        return sizeOf(camera.main(), "main")
                + camera.sub().map(sub -> " + " + sizeOf(sub, "sub")).orElse("")
                + (camera.steerable() ? ", PTZ" : "");
    }

    private static String sizeOf(Inventory.Video video, String otherwise) {
        Profile profile = video.profile();
        return profile.pixels() == 0 ? otherwise : profile.width() + "x" + profile.height();
    }

    /** A device's text, on its way to a terminal. */
    private static String plain(String text) {
        return Names.cut(UniqueNames.valid(text), MAX_TEXT_CHARS).strip();
    }
}
