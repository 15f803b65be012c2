package dev.camwall.client.view;

import dev.camwall.config.model.PictureSource;
import dev.camwall.config.model.SourceGroup;
import dev.camwall.media.presentation.LiftedMask;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The masks that each source has and has had. None expires with time, as a dead camera or a paused replay keeps old
 * pictures for any length of it. It never changes.
 */
final class MaskHistory {
    static final MaskHistory NONE = new MaskHistory(Map.of(), Map.of());
    static final int MOST_LIFTED = 64;

    private static final Mask EVERYTHING =
            new Mask(List.of(new Point(0, 0), new Point(1, 0), new Point(1, 1), new Point(0, 1)), false);

    private final Map<PictureSource, List<Mask>> present;
    /** Oldest first. */
    private final Map<PictureSource, List<LiftedMask>> lifted;

    private MaskHistory(Map<PictureSource, List<Mask>> present, Map<PictureSource, List<LiftedMask>> lifted) {
        this.present = present;
        this.lifted = lifted;
    }

    /** A source's pictures go with its last entry. Its past stays for one change more, as this one may be undone. */
    MaskHistory configured(List<SourceGroup> groups, long nowNanos) {
        Map<PictureSource, List<Mask>> next = new HashMap<>();
        groups.forEach(group -> group.sources().forEach(source -> next.put(source, group.masks())));
        Set<PictureSource> known = new HashSet<>(present.keySet());
        known.addAll(next.keySet());
        Map<PictureSource, List<LiftedMask>> past = new HashMap<>();
        for (PictureSource source : known) {
            List<Mask> staying = next.getOrDefault(source, List.of());
            List<LiftedMask> all = new ArrayList<>(lifted.getOrDefault(source, List.of()));
            all.removeIf(old -> staying.contains(old.mask()));
            present.getOrDefault(source, List.of()).stream()
                    .filter(mask -> !staying.contains(mask))
                    .forEach(mask -> all.add(new LiftedMask(mask, nowNanos)));
            if (!all.isEmpty()) {
                past.put(source, bounded(all));
            }
        }
        return new MaskHistory(next, past);
    }

    /** What is forgotten must not come to light, so the oldest give way to one that hides everything. */
    private static List<LiftedMask> bounded(List<LiftedMask> all) {
        int over = all.size() - MOST_LIFTED;
        return over <= 0
                ? List.copyOf(all)
                : Stream.concat(
                                Stream.of(
                                        new LiftedMask(EVERYTHING, all.get(over).liftedNanos())),
                                all.stream().skip(over + 1L))
                        .toList();
    }

    List<LiftedMask> liftedFrom(SourceGroup group) {
        return group.sources().stream()
                .flatMap(source -> lifted.getOrDefault(source, List.of()).stream())
                .distinct()
                .toList();
    }
}
