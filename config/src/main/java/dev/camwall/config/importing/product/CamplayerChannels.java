package dev.camwall.config.importing.product;

import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.site.Place;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Urls;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cameras of camplayer's devices. Each is added when a window first shows it. */
final class CamplayerChannels {
    private static final Pattern URL_KEY = Pattern.compile("(channel\\d+)(\\.\\d+)?_url");
    private static final Pattern WINDOW = Pattern.compile("([^,\\s]++)\\s*+,\\s*+((channel\\d+)(\\.\\d+)?)(_url)?");

    /** A channel with the keys of its qualities, best first, or with the one that a window pins. */
    private record Channel(String device, String name, List<String> urlKeys) {}

    private final Map<String, Ini> sections;
    private final Site site;
    private final Map<String, Channel> channels = new LinkedHashMap<>();
    private final Map<Channel, Optional<String>> cameras = new HashMap<>();

    CamplayerChannels(Map<String, Ini> sections, Site site) {
        this.sections = sections;
        this.site = site;
        sections.forEach((device, section) -> section.entries().keySet().stream()
                .map(URL_KEY::matcher)
                .filter(key -> key.matches() && section.get(key.group()).isPresent())
                .forEach(key -> channels.computeIfAbsent(
                                device + "," + key.group(1),
                                none -> new Channel(device, key.group(1), new ArrayList<>()))
                        .urlKeys
                        .add(key.group())));
        channels.values().forEach(channel -> channel.urlKeys.sort(null));
    }

    /** For a window's {@code device1,channel2}, or {@code device1,channel2.1_url} to pin one quality. */
    Optional<String> cameraOf(Ini.Entry window) {
        Matcher parts = WINDOW.matcher(window.text().toLowerCase(Locale.ROOT));
        Channel whole =
                parts.matches() ? channels.get(parts.group(1).toUpperCase(Locale.ROOT) + "," + parts.group(3)) : null;
        if (whole != null && parts.group(4) == null) {
            return cameraOf(whole);
        }
        if (whole != null && whole.urlKeys.contains(parts.group(2) + "_url")) {
            return cameraOf(new Channel(whole.device, whole.name, List.of(parts.group(2) + "_url")));
        }
        site.notes().leftOut(window.line(), "a window", "it names no device and channel with a URL");
        return Optional.empty();
    }

    void addThoseOnNoScreen() {
        for (Channel channel : channels.values()) {
            List<String> unpinned = channel.urlKeys.stream()
                    .filter(key -> !cameras.containsKey(new Channel(channel.device, channel.name, List.of(key))))
                    .toList();
            if (unpinned.equals(channel.urlKeys)) {
                cameraOf(channel);
            } else if (!cameras.containsKey(channel)) {
                unpinned.forEach(key -> leaveOut(channel, key, "the windows pin another quality"));
            }
        }
    }

    private Optional<String> cameraOf(Channel channel) {
        return cameras.computeIfAbsent(channel, this::add);
    }

    private Optional<String> add(Channel channel) {
        String name =
                entry(channel, channel.name + "_name").map(Ini.Entry::text).orElse("");
        boolean udp = entry(channel, channel.name + "_force_udp")
                        .map(Ini.Entry::number)
                        .orElse(0.0)
                != 0;
        List<Source> sources = new ArrayList<>();
        for (String key : channel.urlKeys) {
            Ini.Entry url = entry(channel, key).orElseThrow();
            if (sources.size() == 2) {
                leaveOut(channel, key, "a camera has one main and one sub stream");
            } else {
                site.attempt(
                                url.line(),
                                key,
                                () -> Urls.encoded(Text.of(url.text())).over(udp ? "udp" : "tcp"))
                        .ifPresent(sources::add);
            }
        }
        Place place =
                new Place(entry(channel, channel.urlKeys.get(0)).orElseThrow().line(), name);
        return sources.stream()
                .findFirst()
                .map(main -> site.add(place, main, sources.size() > 1 ? sources.get(1) : null));
    }

    private void leaveOut(Channel channel, String key, String why) {
        site.notes().leftOut(entry(channel, key).orElseThrow().line(), key, why);
    }

    private Optional<Ini.Entry> entry(Channel channel, String key) {
        return Optional.ofNullable(sections.get(channel.device)).flatMap(device -> device.get(key));
    }
}
