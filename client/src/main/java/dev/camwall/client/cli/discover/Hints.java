package dev.camwall.client.cli.discover;

import dev.camwall.client.camera.discovery.Finding;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.onvif.Inventory;
import java.util.ArrayList;
import java.util.List;

/** What an installer can do about devices that were not found or not read. */
final class Hints {
    private static final String NOTHING_FOUND = """
            No ONVIF device answered. That may be because:
              - ONVIF is switched off. Some makers ship it so, and want a separate ONVIF user; see the camera's web page.
              - The cameras are on another network, or behind a recorder's own ports. A search crosses no router, so name
                them: camwall discover HOST[:PORT]...
              - This computer's firewall drops the answers, which come from UDP port 3702.

            A wall does not need ONVIF. This wall.yaml shows a recorder's first 16 channels; the path is the maker's:

              cameras:
                - name: Camera {n}
                  url: rtsp://RECORDER/Streaming/Channels/{n}01
                  sub_url: rtsp://RECORDER/Streaming/Channels/{n}02
                  channels: 1-16
                  username: viewer
                  password: ${CAMERA_PASSWORD}
            """;

    private Hints() {}

    static String nothingFound() {
        return NOTHING_FOUND.stripTrailing();
    }

    /** A line for each device or channel that the file lacks. */
    static List<String> leftOut(List<Finding> findings) {
        List<String> lines = new ArrayList<>();
        for (Finding finding : findings) {
            StreamFault fault = finding.fault();
            Inventory inventory = finding.inventory();
            if (fault != null || finding.cameras().isEmpty()) {
                lines.add(finding.title() + " is left out: " + (fault == null ? "it has no video" : fault.message()));
            }
            if (inventory != null) {
                inventory.gaps().forEach(gap -> lines.add(finding.title() + ": " + gap));
            }
        }
        return lines;
    }

    static String onLogin(Finding device) {
        if (device.account() == null) {
            return "For the streams and a wall.yaml, give a login: run this on a terminal to be asked, or set "
                    + DeviceLogins.USERNAME + " and " + DeviceLogins.PASSWORD + ".";
        }
        String suffix = DeviceLogins.suffixOf(device.endpoint());
        return "Some makers want a separate ONVIF user. For a device with a login of its own, set variables such as "
                + DeviceLogins.USERNAME + suffix + " and " + DeviceLogins.PASSWORD + suffix + ".";
    }
}
