package dev.camwall.renderer.overlay;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.text.Line;
import java.util.ArrayList;
import java.util.List;

/** Collects a drawing, none of which leaves its bounds. Colours are ARGB. */
final class DrawingBuilder {
    /** Up to this size, glyphs are placed to a quarter of a pixel; whole pixels would space them unevenly. */
    private static final int FINE_PLACING_PIXELS = 24;

    private final Atlas atlas;
    private final Rect bounds;
    private final List<Drawing.Quad> quads = new ArrayList<>();

    DrawingBuilder(Atlas atlas, Rect bounds) {
        this.atlas = atlas;
        this.bounds = bounds;
    }

    void fill(Rect area, int argb) {
        add(area, -1, -1, argb);
    }

    void outline(Rect area, int thickness, int argb) {
        int between = area.height() - 2 * thickness;
        fill(new Rect(area.x(), area.y(), area.width(), thickness), argb);
        fill(new Rect(area.x(), area.bottom() - thickness, area.width(), thickness), argb);
        fill(new Rect(area.x(), area.y() + thickness, thickness, between), argb);
        fill(new Rect(area.right() - thickness, area.y() + thickness, thickness, between), argb);
    }

    void stamp(Icon icon, int side, Rect box, int argb) {
        Rect texels = atlas.icon(icon, side).texels();
        add(
                new Rect(
                        box.x() + (box.width() - side) / 2,
                        box.y() + (box.height() - side) / 2,
                        texels.width(),
                        texels.height()),
                texels.x(),
                texels.y(),
                argb);
    }

    void fillRounded(Rect area, int mostRadius, int argb) {
        int radius = Math.min(mostRadius, Math.min(area.width(), area.height()) / 2);
        if (radius <= 0) {
            fill(area, argb);
            return;
        }
        Rect disc = atlas.disc(radius).texels();
        for (int corner = 0; corner < 4 && !disc.isEmpty(); corner++) {
            int across = corner % 2;
            int down = corner / 2;
            int x = area.x() + across * (area.width() - radius);
            int y = area.y() + down * (area.height() - radius);
            add(new Rect(x, y, radius, radius), disc.x() + across * radius, disc.y() + down * radius, argb);
        }
        int between = area.height() - 2 * radius;
        fill(new Rect(area.x() + radius, area.y(), area.width() - 2 * radius, area.height()), argb);
        fill(new Rect(area.x(), area.y() + radius, radius, between), argb);
        fill(new Rect(area.right() - radius, area.y() + radius, radius, between), argb);
    }

    /** Centres the line's capitals in the box's height, starting at {@code x}. */
    void write(Line line, int x, Rect box, int argb) {
        int baseline = box.y() + (box.height() + line.style().capHeight()) / 2;
        int step64 = line.style().sizePixels() <= FINE_PLACING_PIXELS ? 16 : 64;
        for (Line.Glyph glyph : line.glyphs()) {
            int pen64 = (glyph.x64() + step64 / 2) & -step64;
            Atlas.Sprite sprite = atlas.glyph(glyph.id(), line.style(), pen64 & 63);
            Rect texels = sprite.texels();
            int left = x + (pen64 >> 6) + sprite.left();
            int top = baseline - (glyph.y64() >> 6) - sprite.top();
            add(new Rect(left, top, texels.width(), texels.height()), texels.x(), texels.y(), argb);
        }
    }

    void writeCentred(Line line, Rect box, int argb) {
        write(line, box.x() + (box.width() - line.widthPixels()) / 2, box, argb);
    }

    private void add(Rect area, int u, int v, int argb) {
        Rect seen = area.intersection(bounds);
        if (!seen.isEmpty()) {
            boolean solid = u < 0;
            quads.add(new Drawing.Quad(
                    seen, solid ? u : u + seen.x() - area.x(), solid ? v : v + seen.y() - area.y(), argb));
        }
    }

    Drawing finish() {
        return new Drawing(quads);
    }
}
