package dev.camwall.client.ui.timeline;

import dev.camwall.client.ui.kit.Look;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * One row of the timeline. To add a row, make one in {@link Bands} and count it in {@link TimelineLayout}.
 *
 * @param legend beside it
 * @param layers back to front
 * @param note on it, where there is something to say in place of marks
 */
record Band(List<Label> legend, List<Layer> layers, String note, boolean warns) {
    record Label(String words, int argb) {}

    /** The track's columns that are filled, between two shares of the band's height from its top. */
    record Layer(BitSet columns, int argb, double top, double bottom) {
        Layer(BitSet columns, int argb) {
            this(columns, argb, 0, 1);
        }
    }

    /** However short a span is, it gets this many. */
    static BitSet columnsOf(Stream<Span> spans, TimeScale scale, Rect track, int least) {
        BitSet columns = new BitSet(track.width());
        spans.filter(span -> !span.end().isBefore(scale.start()) && span.start().isBefore(scale.end()))
                .forEach(span -> {
                    int from = Math.max(0, Math.min(track.width() - least, scale.xOf(span.start(), track) - track.x()));
                    columns.set(from, Math.max(from + least, scale.xOf(span.end(), track) - track.x()));
                });
        return columns;
    }

    /** Neighbours are joined, so there are never more shapes than columns. */
    List<Shape> draw(Rect row, TimelineLayout layout) {
        List<Shape> shapes = new ArrayList<>();
        for (Layer layer : layers) {
            int top = row.y() + (int) Math.round(layer.top * row.height());
            int height = row.y() + (int) Math.round(layer.bottom * row.height()) - top;
            for (int from = layer.columns.nextSetBit(0); from >= 0; ) {
                int to = layer.columns.nextClearBit(from);
                shapes.add(new Shape.Box(new Rect(row.x() + from, top, to - from, height), 0, layer.argb));
                from = layer.columns.nextSetBit(to);
            }
        }
        if (!note.isEmpty()) {
            shapes.add(new Shape.Pill(
                    new Shape.Text(
                            row.inset(0, (row.height() - layout.band(0).height()) / 2),
                            note,
                            layout.tiny(),
                            Shape.Align.LEFT,
                            warns ? Theme.ALERT : Theme.QUIET_TEXT),
                    Look.GLASS));
        }
        Rect room = layout.beside(row);
        Look look = layout.look();
        int x = room.x();
        for (Label label : layout.hasLabels() ? legend : List.<Label>of()) {
            int width = Math.max(0, Math.min(room.right() - x, look.width(label.words, layout.tiny())));
            Rect area = new Rect(x, room.y(), width, room.height());
            shapes.add(new Shape.Text(area, label.words, layout.tiny(), Shape.Align.LEFT, label.argb));
            x = area.right() + look.px(7);
        }
        return shapes;
    }
}
