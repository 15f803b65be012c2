package dev.camwall.client.app;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.PictureSource;
import dev.camwall.config.model.SourceGroup;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.presentation.Mask;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The masks of earlier readings of the file, which stay while the latest may be of a half-written one.
 *
 * @param byName for an entry that ends in the middle of its URL, which may still lead to the camera
 */
record HeldMasks(Map<PictureSource, List<Mask>> bySource, Map<String, List<Mask>> byName) {
    static final HeldMasks NONE = new HeldMasks(Map.of(), Map.of());

    HeldMasks plus(WallConfig config) {
        Map<PictureSource, List<Mask>> sources = new HashMap<>(bySource);
        Map<String, List<Mask>> names = new HashMap<>(byName);
        for (SourceGroup group : SourceGroup.allOf(config.cameras())) {
            if (!group.masks().isEmpty()) {
                group.sources().forEach(source -> sources.merge(source, group.masks(), HeldMasks::both));
                group.cameras().forEach(camera -> names.merge(camera.name(), group.masks(), HeldMasks::both));
            }
        }
        return new HeldMasks(sources, names);
    }

    /** Equal to the configuration if that lifts none of them. */
    WallConfig over(WallConfig config) {
        if (bySource.isEmpty()) {
            return config;
        }
        Map<String, CameraConfig> changed = new HashMap<>();
        for (SourceGroup group : SourceGroup.allOf(config.cameras())) {
            for (CameraConfig camera : group.cameras()) {
                List<Mask> missing = heldFor(camera)
                        .filter(mask -> !group.masks().contains(mask))
                        .toList();
                if (!missing.isEmpty()) {
                    changed.put(
                            camera.name(),
                            camera.withMasks(both(camera.picture().masks(), missing)));
                }
            }
        }
        return config.withCameras(config.cameras().stream()
                .map(camera -> changed.getOrDefault(camera.name(), camera))
                .toList());
    }

    private Stream<Mask> heldFor(CameraConfig camera) {
        return Stream.concat(
                byName.getOrDefault(camera.name(), List.of()).stream(),
                PictureSource.allOf(camera).stream()
                        .flatMap(source -> bySource.getOrDefault(source, List.of()).stream()));
    }

    private static List<Mask> both(List<Mask> some, List<Mask> more) {
        return Stream.concat(some.stream(), more.stream()).distinct().toList();
    }
}
