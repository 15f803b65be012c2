package dev.camwall.protocol.onvif.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One video source of a device, with at least one profile.
 *
 * @param number its place among the device's sources, from 1
 */
public record VideoChannel(int number, List<Profile> profiles) {
    private static final double TILE_PIXELS = 640 * 360;

    /** A source without a profile keeps its number, so that unplugging one camera of a recorder shifts no other. */
    public static List<VideoChannel> group(List<String> sources, List<Profile> profiles) {
        Map<String, List<Profile>> bySource = new LinkedHashMap<>();
        // Some devices spell a source's token differently in their profiles.
        if (profiles.stream().anyMatch(profile -> sources.contains(profile.source()))) {
            sources.forEach(source -> bySource.put(source, new ArrayList<>()));
        }
        boolean namesSources =
                profiles.stream().anyMatch(profile -> !profile.source().isEmpty());
        profiles.stream()
                .filter(profile -> !namesSources || !profile.source().isEmpty())
                .forEach(profile -> bySource.computeIfAbsent(profile.source(), source -> new ArrayList<>())
                        .add(profile));
        List<List<Profile>> groups = List.copyOf(bySource.values());
        return IntStream.range(0, groups.size())
                .filter(index -> !groups.get(index).isEmpty())
                .mapToObj(index -> new VideoChannel(index + 1, List.copyOf(groups.get(index))))
                .toList();
    }

    /** The largest. Devices list it first, which is all there is to go by when its size is not given. */
    public Profile main() {
        Profile first = profiles.get(0);
        return first.pixels() == 0
                ? first
                : Collections.max(
                        profiles, Comparator.comparingLong(Profile::pixels).thenComparing(each -> !each.jpeg()));
    }

    /** Of the smaller ones, that nearest to a usual tile. JPEG comes last, as it costs the most. */
    public Optional<Profile> sub() {
        Profile main = main();
        return profiles.stream()
                .filter(each -> !each.equals(main) && (main.pixels() == 0 || each.pixels() < main.pixels()))
                .min(Comparator.comparing(Profile::jpeg)
                        .thenComparingDouble(each -> Math.abs(Math.log((double) each.pixels() / TILE_PIXELS))));
    }

    public Optional<Profile> steerable() {
        return profiles.stream().filter(each -> !each.ptz().isEmpty()).findFirst();
    }
}
