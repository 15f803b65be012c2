package dev.camwall.client.ui.kit;

import dev.camwall.client.command.MapView;
import dev.camwall.client.command.TileId;
import dev.camwall.client.view.Pane;
import dev.camwall.media.picture.Picture;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.map.MapTile;
import org.jspecify.annotations.Nullable;

/** One tile that is in sight. Its picture is null until the shape is known, and its map unless it is one. */
public record ShownTile(
        int screen,
        Pane pane,
        Projection projection,
        @Nullable Picture picture,
        @Nullable MapTile map) {
    public TileId id() {
        return new TileId(screen, pane.slot());
    }

    public int slot() {
        return pane.slot();
    }

    public @Nullable String camera() {
        return pane.camera();
    }

    public @Nullable MapView mapView() {
        return pane.map();
    }

    public Rect bounds() {
        return pane.bounds();
    }

    /** What the picture fills of its bounds. Its name and its bands lie along the edges of this. */
    public Rect pictureArea() {
        return picture == null ? bounds() : projection.place(picture, bounds()).area();
    }

    public boolean is(Pane.Trait trait) {
        return pane.is(trait);
    }

    public int middleX() {
        return bounds().x() + bounds().width() / 2;
    }

    public int middleY() {
        return bounds().y() + bounds().height() / 2;
    }
}
