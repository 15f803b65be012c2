package dev.camwall.protocol.onvif.model;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One video source of a device, with at least one profile.
 *
 * @param number its place among the device's sources, from 1
 */
public record VideoChannel(int number, List<Profile> profiles) {
    private static final double TILE_PIXELS = 640 * 360;

    /** A source without a profile keeps its number, so that unplugging one camera of a recorder shifts no other. */
    public static List<VideoChannel> group(List<String> sources, List<Profile> profiles, Numbering numbering) {
        boolean namesSources =
                profiles.stream().anyMatch(profile -> !profile.source().isEmpty());
        Map<String, List<Profile>> bySource = profiles.stream()
                .filter(profile -> !namesSources || !profile.source().isEmpty())
                .collect(Collectors.groupingBy(Profile::source, Collectors.toUnmodifiableList()));
        // Some devices spell a source's token differently in their profiles.
        List<String> listed = Collections.disjoint(bySource.keySet(), sources) ? List.of() : Numbering.sorted(sources);
        Map<String, Integer> numbers =
                numbering.of(Stream.concat(listed.stream(), Numbering.sorted(bySource.keySet()).stream())
                        .toList());
        return numbers.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(each -> new VideoChannel(each.getValue(), bySource.getOrDefault(each.getKey(), List.of())))
                .filter(channel -> !channel.profiles.isEmpty())
                .toList();
    }

    /** The token of its video source. Empty if the device names none. */
    public String source() {
        return profiles.get(0).source();
    }

    /**
     * The profiles to try for the main stream, in order. The last is the largest. Before it come those of no stated size
     * that the device lists first: each is an H.265 main stream, or has no video at all.
     */
    public List<Profile> mains() {
        List<Profile> view = view();
        return Stream.concat(
                        view.stream().takeWhile(each -> each.pixels() == 0),
                        view.stream()
                                .filter(each -> each.pixels() > 0)
                                .max(Comparator.comparingLong(Profile::pixels).thenComparing(each -> !each.jpeg()))
                                .stream())
                .toList();
    }

    /** The same for the sub stream: of those smaller than this main one, the nearest to a usual tile. It may be empty. */
    public List<Profile> subs(Profile main) {
        // JPEG comes last, as it costs the most.
        List<Profile> smaller = view().stream()
                .filter(each -> !each.equals(main) && (main.pixels() == 0 || each.pixels() < main.pixels()))
                .sorted(Comparator.comparing(Profile::jpeg)
                        .thenComparingDouble(each -> Math.abs(Math.log((double) each.pixels() / TILE_PIXELS))))
                .toList();
        return smaller.subList(
                0,
                Math.min(
                        smaller.size(),
                        1
                                + (int) smaller.stream()
                                        .takeWhile(each -> each.pixels() == 0)
                                        .count()));
    }

    /** The view that the channel shows: that of its largest profile. The tokens decide a tie, as the order may change. */
    private List<Profile> view() {
        List<String> tokens =
                Numbering.sorted(profiles.stream().map(Profile::token).toList());
        Profile largest = Collections.max(
                profiles,
                Comparator.comparingLong(Profile::pixels)
                        .thenComparing(each -> !each.videoless())
                        .thenComparing(each -> !each.jpeg())
                        .thenComparingInt(each -> -tokens.indexOf(each.token())));
        return profiles.stream()
                .filter(each -> each.showsSameAs(largest) && (largest.videoless() || !each.videoless()))
                .toList();
    }

    /** The profile whose PTZ moves what this one shows: itself, or else another of its view. */
    public Optional<Profile> steering(Profile shown) {
        return Stream.concat(Stream.of(shown), profiles.stream().filter(shown::showsSameAs))
                .filter(each -> !each.ptz().isEmpty())
                .findFirst();
    }
}
