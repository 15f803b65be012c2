package dev.camwall.config.importing.product;

import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.product.FrigateStreams.Found;
import dev.camwall.config.importing.site.Groups;
import dev.camwall.config.importing.site.Place;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.importing.source.Dialect;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Unusable;
import dev.camwall.config.importing.source.Urls;
import dev.camwall.config.model.HostPort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Frigate's config.yml. A camera keeps its key as its name, since that is what Frigate's MQTT messages carry. */
public final class Frigate {
    private static final Pattern ONVIF_HOST = Pattern.compile("(?is)(?:http(s)?://)?(.*?)/?");

    private final Site site;
    private final Dialect dialect;
    private final FrigateStreams streams;
    private final Tree root;
    private final @Nullable HostPort restream;
    /** From Frigate's name to the wall's, in the order shown. */
    private final Map<String, String> names = new LinkedHashMap<>();

    private final List<String> dashboard = new ArrayList<>();

    private Frigate(Tree root, @Nullable HostPort restream, Site site) {
        this.site = site;
        this.root = root;
        this.restream = restream;
        dialect = Dialect.frigate(root.get("environment_vars").texts());
        streams = new FrigateStreams(root, dialect, restream, site);
    }

    public static void read(Tree root, @Nullable HostPort restream, Site site) {
        Frigate frigate = new Frigate(root, restream, site);
        root.get("cameras").entries().values().stream()
                .sorted(Comparator.comparingDouble(
                        camera -> camera.get("ui").get("order").number(0)))
                .forEach(frigate::camera);
        frigate.streams.noteUnused();
        frigate.groups(root.get("camera_groups"));
        Tree mqtt = root.get("mqtt");
        if (mqtt.has("host") && mqtt.get("enabled").flag(true)) {
            site.notes().leftOut(mqtt.line(), "the MQTT broker", "for alarms from Frigate, see docs/integration.md");
        }
    }

    private void camera(Tree camera) {
        Place place = camera.place();
        if (!camera.get("enabled").flag(true)) {
            site.notes().leftOut(place, "it is disabled");
            return;
        }
        List<Found> found = streams.of(camera);
        if (found.isEmpty()) {
            site.notes().leftOut(place, "it has no stream that camwall can play");
            return;
        }
        Source main = found.get(0).source();
        List<Found> others = found.stream()
                .filter(other -> !other.source().url().equals(main.url()))
                .toList();
        Source sub = others.stream()
                .filter(other -> other.isSubOf(found.get(0)))
                .sorted(Comparator.comparing((Found other) -> !other.small()))
                .map(Found::source)
                .findFirst()
                .orElse(null);
        others.stream()
                .filter(other -> sub == null || !other.source().url().equals(sub.url()))
                .forEach(other -> site.notes()
                        .leftOut(
                                other.line(),
                                "a stream of " + place.label("a camera"),
                                "it is neither its main nor its sub stream"));
        if (restream != null && !found.get(0).restreamed()) {
            site.notes().about(place, "go2rtc does not restream it, so it keeps its own address");
        }
        String name = site.add(
                place,
                main,
                sub,
                onvif(camera, main),
                camera.get("friendly_name").text());
        if (camera.get("record")
                .get("enabled")
                .or(root.get("record").get("enabled"))
                .flag(false)) {
            site.setArchive(main, archive(place.name()));
        }
        names.put(place.name(), name);
        if (camera.get("ui").get("dashboard").flag(true)) {
            dashboard.add(name);
        }
    }

    /** On the port that is meant for other machines. Frigate's users are in its database, and not in its file. */
    private Keys archive(String camera) {
        int line = root.get("record").or(root.get("cameras")).line();
        Text url = RecorderAddress.of(
                root.get("tls").get("enabled").flag(true), restream, "FRIGATE_HOST", 8971, line, site);
        Keys keys = Keys.NONE.with("kind", "frigate").with("url", url).with("name", camera);
        if (!root.get("auth").get("enabled").flag(true)) {
            return keys;
        }
        site.notes()
                .add(line, "for recordings, give a login of Frigate's in FRIGATE_UI_USERNAME and FRIGATE_UI_PASSWORD");
        return keys.with("username", RecorderAddress.optional("FRIGATE_UI_USERNAME", ""))
                .with("password", RecorderAddress.optional("FRIGATE_UI_PASSWORD", ""));
    }

    private Keys onvif(Tree camera, Source main) {
        Tree onvif = camera.get("onvif");
        if (onvif.get("host").text().isBlank() || main.isOnvif()) {
            return Keys.NONE;
        }
        return site.attempt(onvif.line(), "the ONVIF of " + camera.place().label("a camera"), () -> device(onvif, main))
                .map(device -> onvifKey(device, main))
                .orElse(Keys.NONE);
    }

    private Source device(Tree onvif, Source main) {
        Matcher host = ONVIF_HOST.matcher(onvif.get("host").text().strip());
        if (!main.isRtsp() || !host.matches()) {
            throw new Unusable("the 'onvif' key needs an RTSP camera");
        }
        String scheme = host.group(1) == null ? "onvif://" : "onvifs://";
        // The URL's reader judges the port, which may also be a variable.
        String port = onvif.get("port").isEmpty()
                ? "8000"
                : onvif.get("port").text().strip().replaceFirst("\\.0*$", "");
        Source device = Urls.encoded(dialect.read(scheme + host.group(2) + ":" + port));
        String user = onvif.get("user").text();
        return user.isEmpty()
                ? device
                : device.withLogin(
                        dialect.read(user),
                        dialect.translate(Text.of(onvif.get("password").text())));
    }

    /** With no login of its own the device gets the camera's, which must not be that of a restream. */
    private static Keys onvifKey(Source device, Source main) {
        boolean same = Objects.equals(device.username(), main.username())
                && Objects.equals(device.password(), main.password());
        if (same || (device.username() == null && device.host().equals(main.host()))) {
            return Keys.NONE.with("onvif", device.url());
        }
        return Keys.NONE.with(
                "onvif",
                Keys.NONE
                        .with("url", device.url())
                        .with("username", Objects.requireNonNullElse(device.username(), Text.of("")))
                        .with("password", device.password()));
    }

    private void groups(Tree groups) {
        Map<Place, List<String>> layouts = new LinkedHashMap<>();
        groups.entries().values().stream()
                .sorted(Comparator.comparingDouble(group -> group.get("order").number(0)))
                .forEach(group -> layouts.put(group.place(), members(group)));
        Groups paths = new Groups(site);
        layouts.forEach((group, members) ->
                members.forEach(camera -> site.setGroup(camera, paths.path(group.line(), group.name()))));
        if (!layouts.isEmpty() || dashboard.size() < names.size()) {
            site.views().addGroups(dashboard, layouts);
        }
    }

    private List<String> members(Tree group) {
        List<String> members = new ArrayList<>();
        for (Tree member : group.get("cameras").items()) {
            String name = names.get(member.text());
            if (name != null) {
                members.add(name);
            } else {
                String what = new Place(member.line(), member.text()).label("a camera");
                site.notes()
                        .leftOut(
                                member.line(),
                                what + " in " + group.place().label("a group"),
                                "it is not among the imported cameras");
            }
        }
        return members;
    }
}
