package dev.camwall.config.importing.product;

import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.site.Place;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.importing.site.StreamList;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Urls;
import dev.camwall.config.yaml.Mistake;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A playlist as VLC and IPTV players write it, or a bare list of URLs. */
public final class M3u {
    private static final Pattern MARK = Pattern.compile("(?im)^\\h*+#EXT(M3U|INF:)");
    private static final Pattern DIRECTIVE =
            Pattern.compile("#((?:EXT|KODI)[A-Z0-9-]*+):?(.*)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    /** The title follows the first comma outside quotes. */
    private static final Pattern TITLED = Pattern.compile("(?:[^\",]++|\"[^\"]*+\")*+,(.*)", Pattern.DOTALL);

    private static final Pattern ATTRIBUTE = Pattern.compile("\\s(tvg-name|group-title)=\"([^\"]*+)\"");
    /** Kodi's request headers. */
    private static final Pattern HEADERS = Pattern.compile("\\|[\\w-]++=[^@]*$");

    private static final String TITLE = "title";

    private final Site site;
    private final Path folder;
    private final StreamList cameras;
    /** What the directives since the last entry have said. */
    private final Map<String, String> pending = new HashMap<>();

    private M3u(Path folder, Site site) {
        this.folder = folder;
        this.site = site;
        cameras = new StreamList(site);
    }

    public static boolean recognises(String text) {
        List<String> entries = text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
        // With a separator in every line, it is a table whose first column has the URLs.
        return MARK.matcher(text).find()
                || (entries.stream().allMatch(line -> line.matches("[\\w+]++://\\S++"))
                        && !entries.stream().allMatch(line -> line.matches(".*[,;][^@=]*")));
    }

    /** A relative path in the playlist starts at {@code folder}. */
    public static void read(String text, Path folder, Site site) {
        M3u reader = new M3u(folder, site);
        List<String> lines = text.lines().map(String::strip).toList();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            Matcher directive = DIRECTIVE.matcher(line);
            if (directive.matches()) {
                reader.directive(number, directive.group(1).toUpperCase(Locale.ROOT), directive.group(2));
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                reader.entry(number, line);
            }
        }
        reader.cameras.finish();
    }

    private void directive(int line, String name, String value) {
        if (name.startsWith("EXT-X-")) {
            throw new Mistake(line, "this is the HLS playlist of one stream; give its URL to a camera instead");
        }
        switch (name) {
            case "EXTINF" -> {
                Matcher titled = TITLED.matcher(value);
                pending.put(TITLE, titled.matches() ? titled.group(1).strip() : "");
                ATTRIBUTE.matcher(value).results().forEach(found -> pending.put(found.group(1), found.group(2)));
            }
            case "EXTGRP" -> pending.put("group-title", value);
            case "EXTVLCOPT", "KODIPROP" -> {
                String[] option = value.split("=", 2);
                if (option[0].strip().matches("rtsp-(user|pwd|tcp|http|mcast)|network-caching")) {
                    pending.put(option[0].strip(), option.length > 1 ? option[1] : "");
                } else {
                    site.notes().leftOut(line, "an option", "it is for another player");
                }
            }
            default -> {}
        }
    }

    private void entry(int line, String written) {
        String title = pending.getOrDefault(TITLE, "");
        Place place = new Place(line, title.isEmpty() ? pending.getOrDefault("tvg-name", "") : title);
        String url = HEADERS.matcher(written).replaceFirst("");
        if (!url.equals(written)) {
            site.notes().leftOut(line, "the headers after the |", "camwall sends only its own");
        }
        List<String> groups = List.of(pending.getOrDefault("group-title", "").split(";"));
        site.attempt(place, () -> withOptions(line, address(url)))
                .ifPresent(source -> cameras.add(place, groups, source, null));
        pending.clear();
    }

    private Source address(String url) {
        boolean relative = url.matches("[^:/\\\\@][^:@]*\\.\\w{2,4}");
        return Urls.pasted(relative ? folder + folder.getFileSystem().getSeparator() + url : url);
    }

    private Source withOptions(int line, Source plain) {
        String user = pending.get("rtsp-user");
        Source source = user != null && plain.username() == null
                ? plain.withLogin(Text.of(user), Text.of(pending.getOrDefault("rtsp-pwd", "")))
                : plain;
        OptionalDouble caching = Numbers.parse(pending.getOrDefault("network-caching", "0"));
        if (caching.isEmpty()) {
            site.notes().leftOut(line, "network-caching", "it is not a number");
        }
        return site.buffered(line, source, caching.orElse(0))
                .over(isOn("rtsp-http") ? "http" : isOn("rtsp-mcast") ? "multicast" : "tcp");
    }

    private boolean isOn(String option) {
        return pending.getOrDefault(option, "0").strip().matches("|1|true|yes");
    }
}
