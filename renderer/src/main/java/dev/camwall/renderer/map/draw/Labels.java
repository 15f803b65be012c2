package dev.camwall.renderer.map.draw;

import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.overlay.Overlay;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds room for the names in one view. No two overlap; the urgent choose first, and one with no room is left out. */
final class Labels {
    record Label(String name, Rect box, int radius) {}

    /** Where a label may lie from its marker, the best first. */
    private record Side(int across, int down) {}

    private static final List<Side> SIDES = List.of(
            new Side(0, -1),
            new Side(1, 0),
            new Side(-1, 0),
            new Side(0, 1),
            new Side(1, -1),
            new Side(-1, -1),
            new Side(1, 1),
            new Side(-1, 1));

    private static final int LONGEST_EMS = 14;
    private static final int BACKING = Sketch.withOpacity(Theme.LABEL, 0.82);

    private final Overlay overlay;
    private final Rect area;
    private final float scale;
    private final int size;
    private final List<Rect> written = new ArrayList<>();
    private final List<Rect> marked = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();
    private final List<Shape> shapes = new ArrayList<>();

    /** If {@code titled}, the view also says which it is. */
    Labels(List<Pin> pins, Projector projector, boolean titled, Overlay overlay, float scale) {
        this.overlay = overlay;
        this.area = projector.area();
        this.scale = scale;
        size = Math.round(Math.min(14 * scale, Math.max(11 * scale, area.height() / 40f)));
        if (titled) {
            title(projector.view());
        }
        for (Pin pin : pins) {
            marked.add(around(pin.at(), MarkerArtist.radius(pin.marker())));
            pin.knob().ifPresent(knob -> marked.add(around(knob, MarkerArtist.KNOB_RADIUS)));
        }
        for (int i = pins.size() - 1; i >= 0; i--) {
            Pin pin = pins.get(i);
            if (area.contains(
                    (int) Math.floor(pin.at().x()), (int) Math.floor(pin.at().y()))) {
                name(pin);
            }
        }
    }

    List<Label> labels() {
        return labels;
    }

    List<Shape> shapes() {
        return shapes;
    }

    /** Along the middle of the tile, as controls lie along its top and bottom. */
    private void title(ViewAngle view) {
        String words = view.name().charAt(0) + view.name().substring(1).toLowerCase(Locale.ROOT);
        TextStyle style = new TextStyle(false, size);
        Rect box = boxFor(words, style);
        int margin = size / 3;
        int top = view.isElevation() ? area.y() + margin : area.bottom() - margin - box.height();
        write(words, style, new Rect(area.x() + margin, top, box.width(), box.height()), BACKING, Theme.QUIET_TEXT);
    }

    private void name(Pin pin) {
        Marker marker = pin.marker();
        boolean urgent = pin.urgency() > 0;
        TextStyle style = new TextStyle(urgent, size);
        Rect wanted = boxFor(marker.name(), style);
        Rect own = around(pin.at(), MarkerArtist.radius(marker) + 2);
        List<Rect> free = SIDES.stream()
                .map(side -> beside(own, side, wanted.size()).keptIn(area))
                .filter(box -> !box.overlaps(own) && written.stream().noneMatch(box::overlaps))
                .toList();
        free.stream()
                .filter(box -> marked.stream().noneMatch(box::overlaps))
                .findFirst()
                // An urgent name may hide another marker.
                .or(() -> urgent ? free.stream().findFirst() : Optional.empty())
                .ifPresent(box -> {
                    int ink = marker.selected() && !marker.alarmed() ? Theme.BACKGROUND : Theme.TEXT;
                    write(marker.name(), style, box, urgent ? pin.coneColor() : BACKING, ink);
                    labels.add(new Label(marker.name(), box, size / 3));
                });
    }

    private Rect boxFor(String words, TextStyle style) {
        int width = Math.min(overlay.widthOf(words, style), LONGEST_EMS * size) + 2 * (size / 2);
        return new Rect(0, 0, Math.min(width, area.width()), Math.round(size * 0.8f) * 2);
    }

    private void write(String words, TextStyle style, Rect box, int backing, int ink) {
        written.add(box.inset(-1, -1));
        shapes.add(new Shape.Box(box, size / 3, backing));
        shapes.add(new Shape.Text(box.inset(size / 2, 0), words, style, Shape.Align.CENTRE, ink));
    }

    private Rect around(Point centre, double radius) {
        int pixels = (int) Math.ceil(radius * scale);
        return new Rect(
                (int) Math.round(centre.x() - pixels), (int) Math.round(centre.y() - pixels), 2 * pixels, 2 * pixels);
    }

    private static Rect beside(Rect own, Side side, Size size) {
        return new Rect(
                own.x() + (own.width() - size.width() + side.across * (own.width() + size.width())) / 2,
                own.y() + (own.height() - size.height() + side.down * (own.height() + size.height())) / 2,
                size.width(),
                size.height());
    }
}
