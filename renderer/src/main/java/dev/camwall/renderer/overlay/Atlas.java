package dev.camwall.renderer.overlay;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.text.Coverage;
import dev.camwall.renderer.text.TextStyle;
import dev.camwall.renderer.text.Typesetter;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import org.lwjgl.system.MemoryUtil;

/** One sheet with every glyph, icon and rounded corner in use, packed in shelves. */
final class Atlas {
    /** A shape's place in the sheet, and its offset from the pen. */
    record Sprite(Rect texels, int left, int top) {}

    private record Glyph(int id, TextStyle style, int shift64) {}

    private record Disc(int radius) {}

    private record Symbol(Icon icon, int side) {}

    static final Size SIZE = new Size(2048, 1024);
    private static final Sprite NOTHING = new Sprite(new Rect(0, 0, 0, 0), 0, 0);

    private final Typesetter typesetter;
    private final OverlayPainter painter;
    private final Map<Record, Sprite> sprites = new HashMap<>();
    private int shelfX;
    private int shelfY;
    private int shelfHeight;
    private boolean overflowed;

    Atlas(OverlayPainter painter, Typesetter typesetter) {
        this.painter = painter;
        this.typesetter = typesetter;
    }

    Sprite glyph(int id, TextStyle style, int shift64) {
        return sprites.computeIfAbsent(
                new Glyph(id, style, shift64), unused -> add(typesetter.rasterise(id, style, shift64)));
    }

    Sprite disc(int radius) {
        return sprites.computeIfAbsent(
                new Disc(radius),
                unused -> addSquare(2 * radius, (x, y) -> radius - Math.hypot(x - radius, y - radius)));
    }

    Sprite icon(Icon icon, int side) {
        return sprites.computeIfAbsent(
                new Symbol(icon, side), unused -> addSquare(side, IconStrokes.depth(icon, side)));
    }

    /** Empties the atlas if a shape has found no room. Every drawing must then be made again. */
    boolean clearIfFull() {
        if (!overflowed) {
            return false;
        }
        sprites.clear();
        shelfX = 0;
        shelfY = 0;
        shelfHeight = 0;
        overflowed = false;
        return true;
    }

    /** {@code depth} says how far inside the shape a point is. */
    private Sprite addSquare(int side, DoubleBinaryOperator depth) {
        ByteBuffer pixels = MemoryUtil.memAlloc(side * side);
        try {
            for (int y = 0; y < side; y++) {
                for (int x = 0; x < side; x++) {
                    double inside = 0.5 + depth.applyAsDouble(x + 0.5, y + 0.5);
                    pixels.put(y * side + x, (byte) Math.round(255 * Math.max(0, Math.min(1, inside))));
                }
            }
            return add(new Coverage(MemoryUtil.memAddress(pixels), side, side, side, 0, 0));
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }

    private Sprite add(Coverage shape) {
        if (shape.width() == 0 || shape.height() == 0) {
            return NOTHING;
        }
        if (shelfX + shape.width() > SIZE.width()) {
            shelfX = 0;
            shelfY += shelfHeight;
            shelfHeight = 0;
        }
        if (shelfY + shape.height() > SIZE.height()) {
            overflowed = true;
            return NOTHING;
        }
        Rect texels = new Rect(shelfX, shelfY, shape.width(), shape.height());
        painter.store(texels, shape);
        shelfX += shape.width();
        shelfHeight = Math.max(shelfHeight, shape.height());
        return new Sprite(texels, shape.left(), shape.top());
    }
}
