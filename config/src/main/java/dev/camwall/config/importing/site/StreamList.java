package dev.camwall.config.importing.site;

import dev.camwall.config.camera.GroupPath;
import dev.camwall.config.draft.UniqueNames;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A flat list of named streams. Only the whole of it tells which are one camera, and which names repeat. */
public final class StreamList {
    /** With its {@code groups} as {@link Groups#path} gives them. */
    record Entry(
            Place place,
            List<String> groups,
            Source main,
            @Nullable Source sub) {
        List<String> levels() {
            return groups.isEmpty() ? List.of() : GroupPath.levels(groups.get(0));
        }
    }

    /** Bounds the search for pairs. The limit on cameras applies once they are joined. */
    private static final int MAX_STREAMS = 4 * WallConfig.MAX_CAMERAS;

    private final Site site;
    private final Groups groups;
    private final List<Entry> entries = new ArrayList<>();

    public StreamList(Site site) {
        this.site = site;
        groups = new Groups(site);
    }

    public void offer(Place place, Supplier<Source> reader) {
        site.attempt(place, reader).ifPresent(source -> add(place, List.of(), source, null));
    }

    /** Each of {@code places} is a group as the file spells it, and may be blank. */
    public void add(Place place, List<String> places, Source main, @Nullable Source sub) {
        if (entries.size() == MAX_STREAMS) {
            throw Site.tooManyCameras(place);
        }
        List<String> paths = places.stream()
                .map(written -> groups.path(place.line(), written))
                .filter(path -> !path.isEmpty())
                .distinct()
                .toList();
        entries.add(new Entry(place, paths, main, sub));
    }

    /** Adds the cameras and their groups to the site. */
    public void finish() {
        addAll(Pairing.join(entries, site.notes()));
    }

    /** The same for a relay, which often serves one video under several names, in other codecs. */
    public void finishWithoutCopies() {
        Map<Source, Place> first = new HashMap<>();
        List<Entry> cameras = new ArrayList<>();
        for (Entry camera : Pairing.join(entries, site.notes())) {
            Place twin = first.putIfAbsent(camera.main, camera.place);
            if (twin != null && camera.sub == null) {
                site.notes().leftOut(camera.place, "it is the same video as " + twin.label("another"));
            } else {
                cameras.add(camera);
            }
        }
        addAll(cameras);
    }

    private void addAll(List<Entry> cameras) {
        Map<String, List<List<String>>> placesByName = cameras.stream()
                .collect(Collectors.groupingBy(
                        camera -> UniqueNames.valid(camera.place.name()),
                        Collectors.mapping(Entry::levels, Collectors.toList())));
        for (Entry camera : cameras) {
            List<List<String>> namesakes = placesByName.getOrDefault(UniqueNames.valid(camera.place.name()), List.of());
            String name = site.add(toldApart(camera, namesakes), camera.main, camera.sub);
            camera.groups.forEach(group -> groups.add(camera.place.line(), group, name));
        }
        groups.finish();
    }

    /** A name that repeats gains the levels of its group that its namesakes do not all share. */
    private static Place toldApart(Entry camera, List<List<String>> namesakes) {
        List<String> levels = camera.levels();
        List<String> own = new ArrayList<>();
        for (int i = 0; i < levels.size(); i++) {
            int at = i;
            if (namesakes.stream()
                    .anyMatch(other -> other.size() <= at || !other.get(at).equals(levels.get(at)))) {
                own.add(levels.get(at));
            }
        }
        String name = Names.tidy(camera.place.name());
        return own.isEmpty() || name.isEmpty()
                ? camera.place
                : new Place(camera.place.line(), name + " (" + String.join(", ", own) + ")");
    }
}
