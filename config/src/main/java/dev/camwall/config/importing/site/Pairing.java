package dev.camwall.config.importing.site;

import dev.camwall.config.importing.site.StreamList.Entry;
import dev.camwall.config.importing.source.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Joins entries such as {@code door_hd} and {@code door_sub} into the camera {@code door}. */
final class Pairing {
    /** A recorder's channel, in the paths of Dahua and Xiongmai, Axis, Hikvision, Uniview and Reolink. */
    private static final Pattern CHANNEL =
            Pattern.compile("(?i)(?<![a-z])(?:channel=|camera=|(?:ch|unicast/c)(?=\\d+/))0*(\\d+)"
                    + "|/channels/(\\d+)0\\d\\b|preview_0*(\\d+)");

    private record Named(int index, Entry entry, Quality quality) {}

    private final Notes notes;
    private final Map<Integer, Entry> cameras = new LinkedHashMap<>();

    private Pairing(Notes notes) {
        this.notes = notes;
    }

    /** The cameras, each where its main stream was. */
    static List<Entry> join(List<Entry> entries, Notes notes) {
        Pairing pairing = new Pairing(notes);
        IntStream.range(0, entries.size()).forEach(index -> pairing.cameras.put(index, entries.get(index)));
        Set<String> stems = entries.stream()
                .map(entry -> Quality.ofName(entry.place().name()))
                .filter(quality -> !quality.word().isEmpty())
                .map(Quality::key)
                .collect(Collectors.toSet());
        IntStream.range(0, entries.size())
                .mapToObj(index -> new Named(index, entries.get(index), qualityOf(entries.get(index), stems)))
                .filter(stream ->
                        stream.entry.sub() == null && !stream.quality.stem().isEmpty())
                .sorted(Comparator.comparing(stream -> -stream.quality.rank()))
                .collect(Collectors.groupingBy(stream -> stream.quality.key()))
                .values()
                .forEach(pairing::joinNamesakes);
        return List.copyOf(pairing.cameras.values());
    }

    /** Beside "Entrance main sub", "Entrance main" is the camera's whole name. */
    private static Quality qualityOf(Entry entry, Set<String> stems) {
        Quality whole = Quality.unmarked(entry.place().name());
        return stems.contains(whole.key())
                ? whole
                : Quality.ofName(entry.place().name());
    }

    /** Takes them largest first. A plain "sub" may come from another device, such as the camera's recorder. */
    private void joinNamesakes(List<Named> namesakes) {
        List<Named> single = new ArrayList<>();
        for (List<Named> ofDevice : split(namesakes, stream -> device(stream.entry.main()))) {
            // A device may serve the same name in several places.
            for (List<Named> streams : isOneCamera(ofDevice) ? List.of(ofDevice) : byGroup(ofDevice)) {
                if (!merge(streams)) {
                    single.addAll(streams);
                }
            }
        }
        single.sort(Comparator.comparing(stream -> -stream.quality.rank()));
        for (List<Named> streams : byGroup(single)) {
            if (streams.size() == 2 && streams.get(1).quality.isSurelySub()) {
                merge(streams);
            }
        }
    }

    private static List<List<Named>> byGroup(List<Named> streams) {
        return split(streams, stream -> stream.entry.groups());
    }

    private static List<List<Named>> split(List<Named> streams, Function<Named, Object> key) {
        return List.copyOf(streams.stream().collect(Collectors.groupingBy(key)).values());
    }

    private static Object device(Source source) {
        Optional<String> channel = CHANNEL.matcher(source.path())
                .results()
                .findFirst()
                .map(found -> found.group(found.group(1) != null ? 1 : found.group(2) != null ? 2 : 3));
        return List.of(source.host(), channel);
    }

    private static boolean isOneCamera(List<Named> streams) {
        return streams.stream().map(stream -> stream.quality.word()).distinct().count() == streams.size();
    }

    /** Returns false if they are not clearly one camera's larger and smaller streams. */
    private boolean merge(List<Named> streams) {
        Named main = streams.get(0);
        List<Named> smaller = streams.stream()
                .filter(stream -> stream.quality.rank() < main.quality.rank())
                .sorted(Comparator.comparing(Named::quality, Quality.bestSubFirst()))
                .toList();
        if (smaller.isEmpty() || !isOneCamera(streams)) {
            return false;
        }
        Named sub = smaller.get(0);
        // Site notes the loss of a sub stream with another login, which must not befall a camera of its own.
        boolean oneLogin =
                new Pair(main.entry.main(), sub.entry.main()).conflict().isEmpty();
        if (!oneLogin && !sub.quality.isSurelySub()) {
            return false;
        }
        Place camera = new Place(main.entry.place().line(), main.quality.stem());
        if (oneLogin) {
            notes.about(camera, "its main stream is " + label(main) + ", and its sub stream is " + label(sub));
        }
        for (Named stream : streams) {
            if (stream.index != main.index) {
                cameras.remove(stream.index);
            }
            if (stream.index != main.index && stream.index != sub.index) {
                notes.leftOut(stream.entry.place(), "it is a third stream of " + camera.label("a camera"));
            }
        }
        List<String> groups = streams.stream()
                .flatMap(stream -> stream.entry.groups().stream())
                .distinct()
                .toList();
        cameras.put(main.index, new Entry(camera, groups, main.entry.main(), sub.entry.main()));
        return true;
    }

    private static String label(Named stream) {
        return stream.entry.place().label("unnamed");
    }
}
