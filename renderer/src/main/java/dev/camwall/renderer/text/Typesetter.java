package dev.camwall.renderer.text;

import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_LTR;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_RTL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_add_utf16;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_clear_contents;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_infos;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_positions;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_guess_segment_properties;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_direction;

import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Turns strings into lines of glyphs, and glyphs into pixels. */
public final class Typesetter implements AutoCloseable {
    private static final String ELLIPSIS = "…";

    private final long freeType;
    private final Font regular;
    private final Font bold;
    private final long buffer;

    public Typesetter() {
        // LWJGL's FreeType library has HarfBuzz built in.
        Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer opened = stack.mallocPointer(1);
            Font.check(FT_Init_FreeType(opened));
            freeType = opened.get(0);
        }
        regular = new Font(freeType, "DejaVuSans.ttf");
        bold = new Font(freeType, "DejaVuSans-Bold.ttf");
        buffer = hb_buffer_create();
    }

    public Line set(String text, TextStyle style) {
        Bidi bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        int runCount = text.isEmpty() ? 0 : bidi.getRunCount();
        byte[] levels = new byte[runCount];
        Integer[] leftToRight = new Integer[runCount];
        for (int run = 0; run < runCount; run++) {
            levels[run] = (byte) bidi.getRunLevel(run);
            leftToRight[run] = run;
        }
        if (runCount > 1) {
            Bidi.reorderVisually(levels, 0, leftToRight, 0, runCount);
        }
        List<Line.Glyph> glyphs = new ArrayList<>();
        int pen = 0;
        for (int run : leftToRight) {
            hb_buffer_clear_contents(buffer);
            hb_buffer_add_utf16(buffer, text.substring(bidi.getRunStart(run), bidi.getRunLimit(run)), 0, -1);
            hb_buffer_set_direction(buffer, levels[run] % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
            hb_buffer_guess_segment_properties(buffer);
            font(style).shape(buffer, style.sizePixels());
            pen = collect(glyphs, pen);
        }
        return new Line(style, List.copyOf(glyphs), pen);
    }

    /** Cuts the middle out of a text that is too wide, as cameras' names often differ only at their ends. */
    public Line setWithin(String text, TextStyle style, int maxWidthPixels) {
        Line line = set(text, style);
        int length = text.codePointCount(0, text.length());
        int kept = length;
        while (line.widthPixels() > maxWidthPixels && kept > 0) {
            kept = Math.min(kept - 1, kept * Math.max(0, maxWidthPixels) / line.widthPixels() + 1);
            int tail = kept / 3;
            String start = text.substring(0, text.offsetByCodePoints(0, kept - tail));
            line = set(
                    start.stripTrailing() + ELLIPSIS + text.substring(text.offsetByCodePoints(0, length - tail)),
                    style);
        }
        return line;
    }

    /** Valid until the next call. {@code shift64} moves the glyph right by part of a pixel. */
    public Coverage rasterise(int glyph, TextStyle style, int shift64) {
        return font(style).rasterise(glyph, style.sizePixels(), shift64);
    }

    private int collect(List<Line.Glyph> glyphs, int start) {
        hb_glyph_info_t.Buffer ids = Objects.requireNonNull(hb_buffer_get_glyph_infos(buffer));
        hb_glyph_position_t.Buffer places = Objects.requireNonNull(hb_buffer_get_glyph_positions(buffer));
        int pen = start;
        for (int i = 0; i < ids.remaining(); i++) {
            hb_glyph_position_t place = places.get(i);
            glyphs.add(new Line.Glyph(ids.get(i).codepoint(), pen + place.x_offset(), place.y_offset()));
            pen += place.x_advance();
        }
        return pen;
    }

    private Font font(TextStyle style) {
        return style.bold() ? bold : regular;
    }

    @Override
    public void close() {
        hb_buffer_destroy(buffer);
        regular.close();
        bold.close();
        FT_Done_FreeType(freeType);
    }
}
