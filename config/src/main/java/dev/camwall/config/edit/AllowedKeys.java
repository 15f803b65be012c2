package dev.camwall.config.edit;

import dev.camwall.config.yaml.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The keys that a request may set. A key that the loader learns later stays out until it is listed here, so one that
 * names a file cannot get in by being forgotten.
 */
final class AllowedKeys {
    private static final String SHARED = "username password stream stale_after transport fingerprint legacy_tls buffer"
            + " interval aspect fit rotate mirror crop fisheye color masks effects text group warm activity tamper"
            + " archive ptz events";
    private static final String AIM = "pan tilt fov";

    /** By the key that holds them, or that holds their list. */
    private static final Map<String, List<String>> WITHIN = Map.ofEntries(
            within(
                    "",
                    "defaults layouts auto_layouts tour screens map alarms history evidence replay clock language mqtt"),
            within("cameras", "name url sub_url onvif channels " + SHARED),
            within("defaults", SHARED),
            within("onvif", "url username password"),
            within(
                    "archive",
                    "kind url name channel token rtsp_port username password time_zone offset sessions fingerprint"
                            + " legacy_tls"),
            within("crop", "x y width height"),
            within("fisheye", "mount projection center radius fov view"),
            within("view", AIM + " panorama double_panorama quad"),
            within("panorama", AIM),
            within("double_panorama", AIM),
            within("quad", AIM),
            within("color", "matrix range transfer"),
            within("masks", "points style"),
            within("text", "words position size color opacity"),
            within("activity", "sensitivity ignore alarm"),
            within("tamper", "alarm"),
            within("layouts", "name grid tiles"),
            within("tiles", "camera cycle role every span view floor"),
            within("tour", "layouts every"),
            within("screens", "monitor layout tour"),
            within("map", "floors"),
            within("floors", "name plan width scale up cameras"),
            within("floors.cameras", "camera at heading tilt fov range"),
            within("alarms", "enlarge chime timeout snooze armed offline_after clip"),
            within("clip", "before after"),
            within("history", "keep"),
            within("evidence", "keep"),
            within("replay", "length memory"),
            within("mqtt", "url username password wall groups prefix home_assistant rules"),
            within("rules", "topic when on_change camera text priority id time armed"));

    private static final Set<String> ONLY_IN_THE_FILE = Set.of("raw", "kiosk", "http", "version", "<<");

    private AllowedKeys() {}

    private static Map.Entry<String, List<String>> within(String holder, String keys) {
        return Map.entry(holder, List.of(keys.split(" ")));
    }

    /** The keys of the top level. */
    static List<String> sections() {
        return WITHIN.getOrDefault("", List.of());
    }

    /** Throws {@link EditRefused} unless the key may be set at this place. */
    static void check(KeyPath place, String key) {
        Optional<String> why = whyNot(place.keys(), key);
        if (why.isPresent()) {
            // A password that was typed in a key's place is not repeated.
            throw new EditRefused(
                    key.matches("[a-zA-Z_<]{1,32}") ? place.key(key).path() : place.path(), why.get());
        }
    }

    private static Optional<String> whyNot(List<String> holders, String key) {
        if (Hidden.holdsFields(holders) && !key.equals("<<")) {
            return Optional.empty();
        }
        if (Hidden.namesFile(key)) {
            return Optional.of("names a file on the wall's computer, so it is set only in the file");
        }
        if (ONLY_IN_THE_FILE.contains(key)) {
            return Optional.of("is set only in the file");
        }
        // The loader knows the built-in effects, whose settings are all numbers and colours.
        if (holders.contains("effects")) {
            return key.matches("[a-z_]+") ? Optional.empty() : Optional.of("is no effect, and no setting of one");
        }
        String holder = holders.isEmpty() ? "" : holders.get(holders.size() - 1);
        List<String> allowed = WITHIN.getOrDefault(
                holder.equals("cameras") && holders.size() > 1 ? "floors.cameras" : holder, List.of());
        return allowed.contains(key)
                ? Optional.empty()
                : Optional.of("unknown key"
                        + Spelling.nearest(key, allowed)
                                .map(meant -> "; did you mean '" + meant + "'?")
                                .orElse(""));
    }
}
