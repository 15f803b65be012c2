package dev.camwall.config.importing;

import dev.camwall.config.draft.CameraDraft;
import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.site.MakerArchives;
import dev.camwall.config.model.HostPort;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A maker's usual RTSP paths, in which <code>{n}</code> is the channel.
 *
 * @param port empty for RTSP's own
 */
public record Maker(String name, OptionalInt port, String mainPath, String subPath) {
    public static final List<Maker> ALL = List.of(
            new Maker("Hikvision, Annke", "/Streaming/Channels/{n}01", "/Streaming/Channels/{n}02"),
            new Maker(
                    "Dahua, Amcrest, Lorex",
                    "/cam/realmonitor?channel={n}&subtype=0",
                    "/cam/realmonitor?channel={n}&subtype=1"),
            new Maker("Axis", "/axis-media/media.amp", "/axis-media/media.amp?resolution=640x360"),
            new Maker("Reolink", "/Preview_01_main", "/Preview_01_sub"),
            new Maker("Hanwha", "/profile2/media.smp", "/profile3/media.smp"),
            new Maker("Uniview", "/media/video1", "/media/video2"),
            new Maker("Bosch", "/?inst=1", "/?inst=2"),
            new Maker("TP-Link Tapo and VIGI", "/stream1", "/stream2"),
            new Maker("Foscam", OptionalInt.of(88), "/videoMain", "/videoSub"));

    private Maker(String name, String mainPath, String subPath) {
        this(name, OptionalInt.empty(), mainPath, subPath);
    }

    public boolean hasChannels() {
        return mainPath.contains("{n}");
    }

    /** One for each channel, named after the host. A recorder's get its archive, where that is known. */
    public List<CameraDraft> cameras(HostPort host, int first, int last, Keys login) {
        String origin = "rtsp://" + (host.port().isPresent() ? host : new HostPort(host.host(), port));
        return MakerArchives.addedTo(IntStream.rangeClosed(first, last)
                .mapToObj(String::valueOf)
                .map(channel -> new CameraDraft(
                        host.host() + (last > 1 ? " " + channel : ""),
                        Text.of(origin + mainPath.replace("{n}", channel)),
                        Text.of(origin + subPath.replace("{n}", channel)),
                        login,
                        ""))
                .toList());
    }
}
