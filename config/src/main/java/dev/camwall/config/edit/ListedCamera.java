package dev.camwall.config.edit;

import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.CameraConfig;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One camera, and the keys of its entry as they are written.
 *
 * @param entry its index in the file's list
 * @param channel its number while its entry stands for numbered cameras, or else empty
 * @param loaded as it was before any change
 */
record ListedCamera(String name, int entry, String channel, Map<String, Object> keys, CameraConfig loaded) {
    private static final List<String> NUMBERED = List.of("url", "sub_url", "onvif", "archive");
    private static final List<String> NUMBERED_WITHIN = List.of("url", "name", "channel", "token");

    /** Whether a patch sets a value that may differ from one channel to the next. */
    static boolean touchesNumber(Map<String, Object> patch) {
        return NUMBERED.stream()
                .anyMatch(key -> patch.get(key) instanceof Map<?, ?> within
                        ? NUMBERED_WITHIN.stream().anyMatch(within::containsKey)
                        : patch.get(key) != null && !key.equals("archive"));
    }

    /** The keys with the channel's number in its places. */
    Map<String, Object> filled() {
        return channel.isEmpty() ? keys : fill(keys, NUMBERED);
    }

    private Map<String, Object> fill(Map<String, Object> from, List<String> numbered) {
        Map<String, Object> filled = new LinkedHashMap<>(from);
        for (String key : numbered) {
            filled.computeIfPresent(
                    key,
                    (same, value) -> value instanceof String text
                            ? text.replace(WrittenUrl.CHANNEL, channel)
                            : value instanceof Map ? fill(Values.map(value), NUMBERED_WITHIN) : value);
        }
        return filled;
    }

    ListedCamera with(Map<String, Object> changed) {
        return new ListedCamera(name, entry, channel, changed, loaded);
    }

    /** With a name that depends on nothing else in the file. */
    ListedCamera named(String chosen) {
        Map<String, Object> named = new LinkedHashMap<>(Map.of("name", ""));
        named.putAll(keys);
        named.put("name", Written.of(chosen));
        return new ListedCamera(chosen, entry, channel, named, loaded);
    }

    /** A recording server that was told no name knows the camera by its name on the wall, which is about to change. */
    ListedCamera keepingRecordings(Map<String, Object> defaults) {
        ArchiveConfig recorder = loaded.archive();
        Map<String, Object> archive = Values.map(keys.get("archive"));
        if (recorder == null
                || !recorder.name().equals(loaded.name())
                || archive.containsKey("name")
                || !Values.text(keys.get("archive")).isEmpty()
                || (!archive.containsKey("kind")
                        && Values.map(defaults.get("archive")).isEmpty())) {
            return this;
        }
        archive.put("name", Written.of(loaded.name()));
        Map<String, Object> changed = new LinkedHashMap<>(keys);
        changed.put("archive", archive);
        return with(changed);
    }

    /** As its {@code channels} entry with no other channel left, which adds no number to a name by itself. */
    ListedCamera onlyChannel(Map<String, Object> defaults) {
        if (Written.hasVariable(keys.get("name"))) {
            return alone(defaults, false);
        }
        Map<String, Object> own = new LinkedHashMap<>(keys);
        own.put("channels", channel);
        own.computeIfPresent(
                "name",
                (key, written) -> Values.text(written).contains(WrittenUrl.CHANNEL)
                        ? written
                        : Values.text(written).strip() + " " + WrittenUrl.CHANNEL);
        return with(own);
    }

    /**
     * As an entry of its own, which means the same.
     *
     * @param newUrl whether its URL is about to be replaced
     */
    ListedCamera alone(Map<String, Object> defaults, boolean newUrl) {
        if (channel.isEmpty()) {
            return this;
        }
        Map<String, Object> own = new LinkedHashMap<>(keys);
        if (!newUrl && !Values.text(keys.get("url")).contains(WrittenUrl.CHANNEL)) {
            // The place of the number is inside a variable.
            own.put("channels", channel);
            return with(own).named(name);
        }
        own.remove("channels");
        Map<String, Object> usual = Values.map(defaults.get("archive"));
        Map<String, Object> archive = Values.map(own.get("archive"));
        boolean declined = !Values.text(own.get("archive")).isEmpty();
        boolean inherits = !declined
                && (own.containsKey("archive") || !loaded.url().scheme().isLocal())
                && (!usual.containsKey("kind")
                        || !archive.containsKey("kind")
                        || Values.text(usual.get("kind")).equalsIgnoreCase(Values.text(archive.get("kind"))));
        for (String key : NUMBERED_WITHIN) {
            if (inherits && Values.text(usual.get(key)).contains(WrittenUrl.CHANNEL)) {
                archive.putIfAbsent(key, usual.get(key));
                own.put("archive", archive);
            }
        }
        return new ListedCamera(name, entry, "", fill(own, NUMBERED), loaded).named(name);
    }
}
