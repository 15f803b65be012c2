package dev.camwall.config.model;

import dev.camwall.media.presentation.Mask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The entries that show one scene: each shares a {@link PictureSource} with another of them.
 *
 * @param masks those of all the entries, which hold for each
 */
public record SourceGroup(List<CameraConfig> cameras, Set<PictureSource> sources, List<Mask> masks) {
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
            groups.add(new SourceGroup(List.copyOf(members), Set.copyOf(sources), masksOf(members)));
        }
        return groups;
    }

    private static List<Mask> masksOf(List<CameraConfig> members) {
        return members.stream()
                .flatMap(camera -> camera.picture().masks().stream())
                .distinct()
                .toList();
    }
}
