package dev.camwall.config.model;

import dev.camwall.media.presentation.Mask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The entries that show one scene: each shares a {@link PictureSource} with another of them.
 *
 * @param lenders the masked entries of other groups that {@linkplain PictureSource#mayBe may} show it too
 * @param masks those of all the entries and lenders, which hold for each entry
 */
public record SourceGroup(
        List<CameraConfig> cameras, Set<PictureSource> sources, List<CameraConfig> lenders, List<Mask> masks) {
    /** Every camera is in one group. */
    public static List<SourceGroup> allOf(List<CameraConfig> cameras) {
        Map<PictureSource, List<CameraConfig>> reachedBy = new HashMap<>();
        Map<String, Set<PictureSource>> reaches = new HashMap<>();
        for (CameraConfig camera : cameras) {
            Set<PictureSource> own = PictureSource.allOf(camera);
            reaches.put(camera.name(), own);
            own.forEach(source ->
                    reachedBy.computeIfAbsent(source, any -> new ArrayList<>()).add(camera));
        }
        List<SourceGroup> groups = new ArrayList<>();
        Set<String> placed = new HashSet<>();
        for (CameraConfig first : cameras) {
            if (!placed.add(first.name())) {
                continue;
            }
            List<CameraConfig> members = new ArrayList<>(List.of(first));
            Set<PictureSource> sources = new HashSet<>();
            for (int i = 0; i < members.size(); i++) {
                for (PictureSource source :
                        Objects.requireNonNull(reaches.get(members.get(i).name()))) {
                    if (sources.add(source)) {
                        Objects.requireNonNull(reachedBy.get(source)).stream()
                                .filter(other -> placed.add(other.name()))
                                .forEach(members::add);
                    }
                }
            }
            groups.add(new SourceGroup(List.copyOf(members), Set.copyOf(sources), List.of(), masksOf(members)));
        }
        List<SourceGroup> masked =
                groups.stream().filter(group -> !group.masks.isEmpty()).toList();
        return groups.stream().map(group -> group.borrowingFrom(masked)).toList();
    }

    /** A doubt is not passed on, or one entry by profile would give each channel of a recorder the masks of all. */
    private SourceGroup borrowingFrom(List<SourceGroup> masked) {
        List<CameraConfig> others = masked.stream()
                .filter(other -> !other.sources.equals(sources)
                        && other.sources.stream()
                                .anyMatch(source -> sources.stream().anyMatch(source::mayBe)))
                .flatMap(other -> other.cameras.stream())
                .filter(camera -> !camera.picture().masks().isEmpty())
                .toList();
        return new SourceGroup(
                cameras,
                sources,
                others,
                masksOf(Stream.concat(cameras.stream(), others.stream()).toList()));
    }

    /** Without those of the lenders. */
    public List<Mask> ownMasks() {
        return masksOf(cameras);
    }

    private static List<Mask> masksOf(List<CameraConfig> members) {
        return members.stream()
                .flatMap(camera -> camera.picture().masks().stream())
                .distinct()
                .toList();
    }
}
