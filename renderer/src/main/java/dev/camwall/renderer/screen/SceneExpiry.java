package dev.camwall.renderer.screen;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.Expiry;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.text.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Takes from a scene the claims that have expired, so that a screen stops saying "live" with no help from the thread
 * that made the scene. Render thread only.
 */
final class SceneExpiry {

    private final Expiry running;
    private long nextCheckNanos = Long.MAX_VALUE;

    SceneExpiry(Expiry running) {
        this.running = running;
    }

    /** The same object while all its claims hold. */
    Scene asOf(Scene posted, long nowNanos) {
        nextCheckNanos = Long.MAX_VALUE;
        if (posted.isBlank()) {
            return posted;
        }
        if (!holds(running, nowNanos)) {
            return stopped(posted);
        }
        List<Tile> tiles = null;
        for (int i = 0; i < posted.tiles().size(); i++) {
            Tile tile = posted.tiles().get(i);
            if (claimsLive(tile) && !holds(tile.target().live(), nowNanos)) {
                tiles = tiles == null ? new ArrayList<>(posted.tiles()) : tiles;
                tiles.set(
                        i, tile.with(tile.caption().notLive(posted.expiryWords().noNewPicture())));
            }
        }
        return tiles == null ? posted : posted.with(tiles, posted.maps(), posted.panels(), posted.alert());
    }

    /** How long after the last {@link #asOf} the next claim expires, or the largest value if none will. */
    long nextCheckNanos() {
        return nextCheckNanos;
    }

    private static boolean claimsLive(Tile tile) {
        return tile.layer() == Tile.Layer.WALL && tile.caption().claimsLive();
    }

    private boolean holds(Expiry claim, long nowNanos) {
        long left = claim.leftNanos(nowNanos);
        if (left >= 0) {
            nextCheckNanos = Math.min(nextCheckNanos, left + 1);
        }
        return left >= 0;
    }

    /** The panels stay, since one of them may be an alarm's. */
    private static Scene stopped(Scene last) {
        Size size = last.size();
        int text = Math.max(9, Math.min(size.width() / 36, size.height() / 24));
        Rect band = new Rect(0, size.height() - 2 * text, size.width(), 2 * text);
        Panel notice = Panel.of(
                new Shape.Box(band, 0, Theme.ALERT),
                new Shape.Text(
                        band,
                        "⚠ " + last.expiryWords().nothingIsLive(),
                        new TextStyle(true, text),
                        Shape.Align.CENTRE,
                        Theme.TEXT_ON_ALERT));
        return last.with(
                last.tiles().stream()
                        .map(tile -> claimsLive(tile)
                                ? tile.with(tile.caption()
                                        .notLive(last.expiryWords().wallStopped()))
                                : tile)
                        .toList(),
                last.maps().stream()
                        .map(map -> map.withMarkers(
                                map.markers().stream().map(Marker::doubted).toList()))
                        .toList(),
                Stream.concat(last.panels().stream(), Stream.of(notice)).toList(),
                "");
    }
}
