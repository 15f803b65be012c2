package dev.camwall.client.app;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.PictureSource;
import dev.camwall.config.model.SourceGroup;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.presentation.Mask;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The masks of earlier readings of the file, which stay while the latest may be of a half-written one.
 *
 * @param byUrl for an entry that ends in the middle of its URL, which may still lead to the camera
 */
record HeldMasks(Map<PictureSource, List<Mask>> bySource, Map<StreamUrl, List<Mask>> byUrl) {
    static final HeldMasks NONE = new HeldMasks(Map.of(), Map.of());

    HeldMasks plus(WallConfig config) {
        Map<PictureSource, List<Mask>> sources = new HashMap<>(bySource);
        Map<StreamUrl, List<Mask>> urls = new HashMap<>(byUrl);
        for (SourceGroup group : SourceGroup.allOf(config.cameras())) {
            if (!group.masks().isEmpty()) {
                group.sources().forEach(source -> sources.merge(source, group.ownMasks(), HeldMasks::both));
                group.cameras().forEach(camera -> urls.merge(camera.url(), group.masks(), HeldMasks::both));
            }
        }
        return new HeldMasks(sources, urls);
    }

    /** Equal to the configuration if that lifts none of them. */
    WallConfig over(WallConfig config) {
        // Entries that surely had a mask go first, and then lend it, so that it spreads no further than before.
        return bySource.isEmpty() ? config : over(over(config, PictureSource::equals), PictureSource::mayBe);
    }

    private WallConfig over(WallConfig config, BiPredicate<PictureSource, PictureSource> same) {
        Map<String, CameraConfig> changed = new HashMap<>();

        Set<StreamUrl> present =
                config.cameras().stream().map(CameraConfig::url).collect(Collectors.toSet());
        Map<StreamUrl, List<Mask>> gone = new HashMap<>(byUrl);
        gone.keySet().removeAll(present);
        for (SourceGroup group : SourceGroup.allOf(config.cameras())) {
            for (CameraConfig camera : group.cameras()) {
                List<Mask> missing = heldFor(camera, gone, same)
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

    private Stream<Mask> heldFor(
            CameraConfig camera, Map<StreamUrl, List<Mask>> gone, BiPredicate<PictureSource, PictureSource> same) {
        String typed = camera.url().reveal();
        return Stream.concat(
                gone.entrySet().stream()
                        .filter(old -> old.getKey().reveal().startsWith(typed))
                        .flatMap(old -> old.getValue().stream()),
                PictureSource.allOf(camera).stream()
                        .flatMap(source -> bySource.entrySet().stream().filter(old -> same.test(old.getKey(), source)))
                        .flatMap(old -> old.getValue().stream()));
    }

    private static List<Mask> both(List<Mask> some, List<Mask> more) {
        return Stream.concat(some.stream(), more.stream()).distinct().toList();
    }
}
