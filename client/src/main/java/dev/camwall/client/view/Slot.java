package dev.camwall.client.view;

import dev.camwall.client.tuning.Presence;
import dev.camwall.config.model.Layout;
import dev.camwall.renderer.geometry.Zoom;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One tile of a board, with what has been done to it. */
final class Slot {
    final Layout.Place place;
    private Layout.Content content;
    private Countdown countdown;
    private int turn;
    private Zoom zoom = Zoom.NONE;
    private @Nullable String zoomedCamera;

    Slot(Layout.Place place, Layout.Content content) {
        this.place = place;
        this.content = content;
        countdown = new Countdown(content.every());
    }

    Layout.Content content() {
        return content;
    }

    void fill(Layout.Content other) {
        content = other;
        countdown = new Countdown(other.every());
        turn = 0;
    }

    /** Null unless it lists cameras of its own. */
    @Nullable
    String camera() {
        return content.cameras().isEmpty() ? null : content.cameras().get(turn);
    }

    boolean cycles() {
        return content.cameras().size() > 1;
    }

    String nextCamera() {
        return content.cameras().get((turn + 1) % content.cameras().size());
    }

    Presence presenceOfNext() {
        return countdown.ofNext();
    }

    void run(long elapsedNanos, boolean held) {
        if (cycles() && countdown.run(elapsedNanos, held)) {
            turn = (turn + 1) % content.cameras().size();
        }
    }

    /** A zoom ends when another camera comes into the tile. */
    Zoom zoomOn(@Nullable String camera) {
        if (!Objects.equals(camera, zoomedCamera)) {
            setZoom(camera, Zoom.NONE);
        }
        return zoom;
    }

    void setZoom(@Nullable String camera, Zoom other) {
        zoomedCamera = camera;
        zoom = other;
    }
}
