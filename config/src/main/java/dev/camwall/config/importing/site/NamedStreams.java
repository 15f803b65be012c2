package dev.camwall.config.importing.site;

import dev.camwall.config.importing.source.Source;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The streams of a relay, which has no idea of a camera. By custom, {@code door_sub} belongs to {@code door}. */
public final class NamedStreams {
    private static final Pattern SUB = Pattern.compile("(?i)(.+)[ ./_-](sub(_?stream)?|low(_?res)?|sd|lq)");
    private static final Pattern MAIN = Pattern.compile("(?i)(.+)[ ./_-](main(_?stream)?|high(_?res)?|hd|hq)");

    private final Site site;
    private final Map<Place, Source> streams = new LinkedHashMap<>();

    public NamedStreams(Site site) {
        this.site = site;
    }

    public static boolean soundsLikeSub(String name) {
        return SUB.matcher(name).matches();
    }

    public void offer(Place place, Supplier<Source> reader) {
        site.attempt(place, reader).ifPresent(source -> streams.put(place, source));
    }

    /** Adds the cameras to the site. */
    public void finish() {
        Map<String, Place> mains = new HashMap<>();
        streams.keySet().forEach(place -> mains.put(place.name(), place));
        streams.keySet().forEach(place -> stem(MAIN, place).ifPresent(stem -> mains.putIfAbsent(stem, place)));
        Map<Place, Source> subs = new HashMap<>();
        Map<Place, Source> cameras = new LinkedHashMap<>(streams);
        streams.forEach((place, source) -> stem(SUB, place)
                .map(mains::get)
                .filter(main -> !soundsLikeSub(main.name()) && subs.putIfAbsent(main, source) == null)
                .ifPresent(main -> cameras.remove(place)));
        Map<Source, String> added = new HashMap<>();
        cameras.forEach((place, source) -> {
            String twin = added.get(source);
            if (twin != null && !subs.containsKey(place)) {
                site.notes().leftOut(place, "it is the same video as '" + twin + "'");
            } else {
                added.put(source, site.add(place, source, subs.get(place)));
            }
        });
    }

    private static Optional<String> stem(Pattern suffix, Place place) {
        Matcher name = suffix.matcher(place.name());
        return name.matches() ? Optional.of(name.group(1)) : Optional.empty();
    }
}
