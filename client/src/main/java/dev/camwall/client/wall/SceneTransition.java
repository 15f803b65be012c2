package dev.camwall.client.wall;

import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the old tiles on a screen for the moment that the new ones need to get their pictures. */
final class SceneTransition {
    static final long LONGEST_NANOS = 250_000_000;

    private @Nullable Scene last;
    private Set<TileTarget> drawn = Set.of();
    private boolean down;
    private long sinceNanos;

    /** Returns what to show. {@code awaited} says whether a tile that is new on the screen is about to have a picture. */
    Scene pass(Scene wanted, Predicate<TileTarget> awaited, long nowNanos) {
        Scene old = last;
        sinceNanos = down ? sinceNanos : nowNanos;
        down = old != null
                && old.size().equals(wanted.size())
                && nowNanos - sinceNanos < LONGEST_NANOS
                && onStage(wanted).anyMatch(tile -> !drawn.contains(tile.target()) && awaited.test(tile.target()));
        if (old == null || !down) {
            last = wanted;
            drawn = onStage(wanted).map(Tile::target).collect(Collectors.toSet());
            return wanted;
        }
        Stream<Tile> coming = wanted.tiles().stream()
                .filter(tile -> !drawn.contains(tile.target()))
                .map(Tile::entering);
        return new Scene(
                old.size(),
                Stream.concat(onStage(old), coming).toList(),
                old.maps(),
                old.panels(),
                wanted.alert(),
                wanted.pulse(),
                wanted.showsRepaints(),
                wanted.expiryWords());
    }

    boolean isDown() {
        return down;
    }

    private static Stream<Tile> onStage(Scene scene) {
        return scene.tiles().stream().filter(Tile::isDrawn);
    }
}
