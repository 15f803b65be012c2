package dev.camwall.client.camera.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.config.draft.CameraDraft;
import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Text;
import dev.camwall.config.draft.UniqueNames;
import dev.camwall.config.draft.WallDraft;
import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.HostPort;
import dev.camwall.config.model.MakerChannel;
import dev.camwall.config.model.Scheme;
import dev.camwall.protocol.net.Transcript;
import dev.camwall.protocol.onvif.Inventory;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.StreamAddress;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The wall.yaml of some devices. No URL in it holds a password. */
public final class SiteDraft {
    /** The loader would read other characters, such as an @ or {n}, as more than a path. */
    private static final Pattern PLAIN_URL = Pattern.compile("rtsps?://[\\w.:\\[\\]-]+[/?][\\w./?&=:,;+~%-]*");

    /** A shorter one is in most addresses by chance. */
    private static final int SHORTEST_SOUGHT_PASSWORD = 4;

    private SiteDraft() {}

    public static WallDraft of(List<Finding> findings, List<String> leftOut) {
        List<String> heading = new ArrayList<>(List.of(
                "Written by camwall discover. Tampering, inputs and a lost signal raise alarms. For more, give a camera",
                "'events: [tamper, input, signal_loss, person]'; camwall probe lists what it offers."));
        heading.addAll(leftOut);
        return WallDraft.of(String.join("\n", heading), camerasOf(findings)).sharingLogin();
    }

    public static List<CameraDraft> camerasOf(List<Finding> findings) {
        UniqueNames names = new UniqueNames();
        Map<String, Long> uses =
                findings.stream().collect(Collectors.groupingBy(SiteDraft::nameOf, Collectors.counting()));
        List<CameraDraft> cameras = new ArrayList<>();
        for (Finding device : findings) {
            // Out of the box, every camera of a model has one name.
            String name =
                    uses.getOrDefault(nameOf(device), 0L) > 1 || nameOf(device).isEmpty()
                            ? (nameOf(device) + " " + device.endpoint().host()).strip()
                            : nameOf(device);
            for (Inventory.Camera camera : device.cameras()) {
                String whole = isRecorder(device) ? name + " " + camera.channel() : name;
                cameras.add(draft(names.claim(whole, "Camera"), device, camera));
            }
        }
        return cameras;
    }

    private static String nameOf(Finding device) {
        return device.name().isEmpty() ? device.model() : device.name();
    }

    private static boolean isRecorder(Finding device) {
        return device.cameras().stream().anyMatch(camera -> camera.channel() > 1);
    }

    /** The streams' own addresses, so that video does not depend on ONVIF, unless they are secret or do not last. */
    private static CameraDraft draft(String name, Finding device, Inventory.Camera camera) {
        DeviceAccount account = device.account();
        Keys login = account == null
                ? Keys.NONE
                : Keys.NONE.with("username", account.login().username()).with("password", account.writtenPassword());
        Text onvif = Text.of(onvifUrl(device.endpoint()) + (isRecorder(device) ? queryOf(camera) : ""));
        String comment = (device.maker() + " " + device.model()).strip() + ": " + Finding.streamsOf(camera);
        if (!Stream.concat(Stream.of(camera.main()), camera.sub().stream())
                .allMatch(video -> canBeWritten(video.address(), account))) {
            return new CameraDraft(name, onvif, null, login.with("archive", archiveOf(device, camera, false)), comment);
        }
        return new CameraDraft(
                name,
                Text.of(camera.main().address().url()),
                camera.sub().map(sub -> Text.of(sub.address().url())).orElse(null),
                Keys.NONE.with("onvif", onvif).plus(login).with("archive", archiveOf(device, camera, true)),
                comment);
    }

    /** Profile G comes first, as it dates each picture and plays at any speed. Null for a camera with no known recorder. */
    private static @Nullable Keys archiveOf(Finding device, Inventory.Camera camera, boolean urlTellsChannel) {
        if (camera.recorded()) {
            return Keys.NONE.with("kind", ArchiveConfig.Kind.ONVIF.id());
        }
        return MakerChannel.in(camera.main().address().url())
                .filter(channel -> isRecorder(device))
                .map(channel -> Keys.NONE
                        .with("kind", channel.kind().id())
                        .with("channel", urlTellsChannel ? null : Text.of(String.valueOf(channel.number()))))
                .orElse(null);
    }

    /** By its token, since a number shifts when the device gains or loses a source. */
    private static String queryOf(Inventory.Camera camera) {
        return "?source="
                + URLEncoder.encode(camera.main().profile().source(), UTF_8).replace("+", "%20");
    }

    private static boolean canBeWritten(StreamAddress address, @Nullable DeviceAccount account) {
        String url = address.url();
        String password = account == null ? "" : account.login().password();
        return address.lasting()
                && PLAIN_URL.matcher(url).matches()
                && Transcript.mask(url).equals(url)
                && (password.length() < SHORTEST_SOUGHT_PASSWORD || !url.contains(password));
    }

    private static String onvifUrl(Endpoint device) {
        Scheme scheme = device.secure() ? Scheme.ONVIFS : Scheme.ONVIF;
        OptionalInt port = device.port() == scheme.defaultPort() ? OptionalInt.empty() : OptionalInt.of(device.port());
        return scheme.id() + "://" + new HostPort(device.host(), port)
                + (device.path().equals(Endpoint.USUAL_PATH) ? "" : device.path());
    }
}
