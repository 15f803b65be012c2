package dev.camwall.renderer.map.draw;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Overlay;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** What a map tile says while it has no map. */
record Notices(Overlay overlay, Rect area, float scale) {
    List<Shape> progress(double done) {
        int size = textSize();
        int middle = area.y() + area.height() / 2;
        int width = Math.min(area.width() * 3 / 5, 16 * size);
        int thickness = Math.max(2, size / 4);
        Rect track = new Rect(area.x() + (area.width() - width) / 2, middle + size / 2, width, thickness);
        Rect filled = new Rect(track.x(), track.y(), (int) Math.round(width * done), thickness);
        return List.of(
                line("Loading the map", new TextStyle(false, size), middle - 2 * size, Theme.QUIET_TEXT),
                new Shape.Box(track, thickness / 2, Theme.UNLIT),
                new Shape.Box(filled, thickness / 2, Theme.ACCENT));
    }

    List<Shape> failure(String message) {
        TextStyle head = new TextStyle(true, textSize());
        TextStyle body = new TextStyle(false, Math.round(textSize() * 0.85f));
        int pitch = lineHeight(body);
        int headHeight = lineHeight(head) * 5 / 4;
        List<String> lines = wrapped(message, body, Math.max(1, (area.height() - headHeight) / pitch - 1));
        int top = area.y() + (area.height() - headHeight - lines.size() * pitch) / 2;
        List<Shape> shapes = new ArrayList<>(List.of(line("⚠ No map", head, top, Theme.ALERT)));
        for (int i = 0; i < lines.size(); i++) {
            shapes.add(line(lines.get(i), body, top + headHeight + i * pitch, Theme.TEXT));
        }
        return shapes;
    }

    /** It breaks after spaces and between a path's folders. The last line takes the rest, and is cut short. */
    private List<String> wrapped(String message, TextStyle style, int mostLines) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String piece : message.replaceAll("\\s+", " ").split("(?<=[ /\\\\])", -1)) {
            if (!line.isEmpty() && lines.size() + 1 < mostLines && overlay.widthOf(line + piece, style) > room()) {
                lines.add(line.strip());
                line = "";
            }
            line += piece;
        }
        lines.add(line.strip());
        return lines;
    }

    private Shape line(String words, TextStyle style, int top, int argb) {
        Rect box = new Rect(area.x() + (area.width() - room()) / 2, top, room(), lineHeight(style));
        return new Shape.Text(box, words, style, Shape.Align.CENTRE, argb);
    }

    private int room() {
        return Math.min(area.width() * 9 / 10, 40 * textSize());
    }

    private int textSize() {
        return Math.round(Math.min(20 * scale, Math.max(12 * scale, area.height() / 20f)));
    }

    private static int lineHeight(TextStyle style) {
        return style.sizePixels() * 3 / 2;
    }
}
