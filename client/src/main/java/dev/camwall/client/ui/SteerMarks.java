package dev.camwall.client.ui;

import dev.camwall.client.camera.ptz.PtzStatus;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.Pane;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.util.List;
import java.util.Optional;

/** What shows at the edges of a tile whose camera can be steered. */
record SteerMarks(ShownTile tile, PtzStatus camera, ScreenState state) {
    private static final int SIDE = 26;
    private static final int SMALLEST_SIDE = 10;

    /** {@code hovered} is whether the tile's buttons have its top right corner. The clock and the tour are in {@code taken}. */
    static void draw(ShownTile tile, boolean hovered, Optional<Rect> taken, ScreenState state, Sketch sketch) {
        String name = tile.camera();
        if (name != null && !tile.is(Pane.Trait.REPLAYING)) {
            PtzStatus camera = state.ptzOf(name);
            if (camera.isSteerable()) {
                new SteerMarks(tile, camera, state).draw(hovered, taken, sketch);
            }
        }
    }

    private void draw(boolean hovered, Optional<Rect> taken, Sketch sketch) {
        Look look = state.look();
        Rect bounds = tile.bounds();
        int side = Math.min(look.px(SIDE), Math.min(bounds.width(), bounds.height()) / 6);
        if (side < SMALLEST_SIDE) {
            return;
        }
        int margin = side / 3;
        boolean steered = tile.is(Pane.Trait.STEERED);
        String words = words(steered, state.words());
        int free = Math.max(bounds.y(), state.top());
        int width = words.isEmpty() ? side + margin : bounds.width();
        Rect usual = new Rect(bounds.right() - width, free + margin, width, side);
        int top = taken.filter(usual::overlaps).map(Rect::bottom).orElse(free) + margin;
        if (!steered && top + side > Math.max(usual.bottom(), bounds.y() + bounds.height() / 4)) {
            return;
        }
        Rect corner = new Rect(bounds.right() - margin - side, top, side, side);
        if (!hovered) {
            sketch.add(sign(corner, Icon.STEER, steered || camera.isMoving()));
        }
        Rect room = new Rect(bounds.x() + margin, top, bounds.width() - 2 * margin, bounds.bottom() - margin - top);
        if (steered && camera.turns()) {
            boolean wordsReachMiddle =
                    !hovered && look.width(words, look.small()) + look.px(24) + side > (room.width() - side) / 2;
            drawArrows(room, side, wordsReachMiddle, sketch);
        }
        if (!words.isEmpty()) {
            boolean fails = camera.trouble() != null;
            sketch.add(look.pill(
                    hovered
                            ? new Rect(room.x(), top + side + look.px(10), room.width(), side)
                            : new Rect(room.x(), top, room.width() - side - look.px(4), side),
                    words,
                    Shape.Align.RIGHT,
                    fails ? Theme.TEXT_ON_ALERT : Theme.TEXT,
                    fails ? Theme.ALERT : Look.GLASS));
        }
    }

    private String words(boolean steered, Words words) {
        StreamFault trouble = camera.trouble();
        double zoom = camera.velocity().zoom();
        if (trouble != null && (steered || camera.inUse())) {
            return "⚠ "
                    + words.get(
                            "wall.steer.failed",
                            "why",
                            words.translate(trouble.cause().words()));
        } else if (!camera.goal().isEmpty()) {
            return words.get("wall.steer.to", "preset", camera.goal());
        } else if (zoom != 0 && steered) {
            return words.get(zoom > 0 ? "wall.steer.zooming_in" : "wall.steer.zooming_out");
        }
        return steered ? words.get("wall.steer.steering") : camera.isMoving() ? words.get("wall.steer.by_another") : "";
    }

    /** Each is a panel of its own, as one around them all would have the whole tile painted again. */
    private void drawArrows(Rect room, int side, boolean topIsTaken, Sketch sketch) {
        Velocity going = camera.velocity();
        int x = room.x() + (room.width() - side) / 2;
        int y = tile.bounds().y() + (tile.bounds().height() - side) / 2;
        sketch.add(sign(new Rect(room.x(), y, side, side), Icon.LEFT, going.pan() < 0));
        sketch.add(sign(new Rect(room.right() - side, y, side, side), Icon.RIGHT, going.pan() > 0));
        sketch.add(sign(new Rect(x, room.bottom() - side, side, side), Icon.DOWN, going.tilt() < 0));
        if (!topIsTaken) {
            // The top of the screen tells of the clock and the tour.
            int clear = Math.min(
                    state.top() + state.look().px(28),
                    tile.bounds().y() + tile.bounds().height() / 4 - side);
            sketch.add(sign(new Rect(x, Math.max(room.y(), clear), side, side), Icon.UP, going.tilt() > 0));
        }
    }

    private static List<Shape> sign(Rect area, Icon icon, boolean lit) {
        return List.of(
                new Shape.Box(area, area.width() / 4, lit ? Theme.ACCENT : Look.GLASS),
                new Shape.Symbol(area, icon, area.width() * 3 / 4, lit ? Theme.TEXT_ON_ALERT : Theme.TEXT));
    }

    /** The point that the mouse steers away from, while its button is down. */
    static void drawCentre(ShownTile tile, Look look, Sketch sketch) {
        int side = look.px(22);
        Rect bounds = tile.bounds();
        Rect area = new Rect(
                bounds.x() + (bounds.width() - side) / 2, bounds.y() + (bounds.height() - side) / 2, side, side);
        sketch.add(List.of(
                new Shape.Box(area, side / 2, Theme.LABEL), new Shape.Symbol(area, Icon.CENTRE, side, Theme.TEXT)));
    }
}
