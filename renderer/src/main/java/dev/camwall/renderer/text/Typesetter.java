package dev.camwall.renderer.text;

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
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Turns strings into lines of glyphs, and glyphs into pixels. */
public final class Typesetter implements AutoCloseable {
    private static final String ELLIPSIS = "…";

    /** A glyph's id holds its font's number above its own. */
    private static final int GLYPH_BITS = 16;

    private final SystemFonts installed;
    private final Fonts fonts;
    private final long buffer;

    /** Text in one font and one script. */
    private record Piece(int font, String text) {}

    public Typesetter() {
        this(SystemFonts.INSTALLED);
    }

    Typesetter(SystemFonts installed) {
        this.installed = installed;
        fonts = new Fonts(installed);
        buffer = hb_buffer_create();
    }

    /** True once, if earlier lines have empty boxes for which there may now be a font. */
    public boolean hasNewFonts() {
        return fonts.takeNews();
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
            boolean forwards = levels[run] % 2 == 0;
            List<Piece> pieces = split(text.substring(bidi.getRunStart(run), bidi.getRunLimit(run)), style);
            if (!forwards) {
                Collections.reverse(pieces);
            }
            for (Piece piece : pieces) {
                hb_buffer_clear_contents(buffer);
                hb_buffer_add_utf16(buffer, piece.text, 0, -1);
                hb_buffer_set_direction(buffer, forwards ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
                hb_buffer_guess_segment_properties(buffer);
                fonts.get(piece.font).shape(buffer, style.sizePixels());
                pen = collect(piece.font, glyphs, pen);
            }
        }
        return new Line(style, List.copyOf(glyphs), pen);
    }

    /** Whether no character of the text would be drawn as an empty box. It waits for the installed fonts to be read. */
    public boolean hasGlyphsFor(String text) {
        installed.awaitReady();
        TextStyle any = new TextStyle(false, 16);
        return text.codePoints()
                .allMatch(codePoint -> fonts.get(fonts.choose(codePoint, any)).has(codePoint));
    }

    /** Marks and joiners stay with the letter before them. */
    private List<Piece> split(String run, TextStyle style) {
        List<Piece> pieces = new ArrayList<>();
        int start = 0;
        int font = -1;
        Character.UnicodeScript script = Character.UnicodeScript.COMMON;
        for (int at = 0; at < run.length(); at += Character.charCount(run.codePointAt(at))) {
            int codePoint = run.codePointAt(at);
            Character.UnicodeScript own = Character.UnicodeScript.of(codePoint);
            if (at == 0 || own != Character.UnicodeScript.INHERITED) {
                int wanted = fonts.choose(codePoint, style);
                if (at > 0 && (wanted != font || own != script)) {
                    pieces.add(new Piece(font, run.substring(start, at)));
                    start = at;
                }
                font = wanted;
                script = own;
            }
        }
        pieces.add(new Piece(font, run.substring(start)));
        return pieces;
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
        return fonts.get(glyph >>> GLYPH_BITS).rasterise(glyph & ((1 << GLYPH_BITS) - 1), style.sizePixels(), shift64);
    }

    private int collect(int font, List<Line.Glyph> glyphs, int start) {
        hb_glyph_info_t.Buffer ids = Objects.requireNonNull(hb_buffer_get_glyph_infos(buffer));
        hb_glyph_position_t.Buffer places = Objects.requireNonNull(hb_buffer_get_glyph_positions(buffer));
        int pen = start;
        for (int i = 0; i < ids.remaining(); i++) {
            hb_glyph_position_t place = places.get(i);
            glyphs.add(new Line.Glyph(
                    font << GLYPH_BITS | ids.get(i).codepoint(), pen + place.x_offset(), place.y_offset()));
            pen += place.x_advance();
        }
        return pen;
    }

    @Override
    public void close() {
        hb_buffer_destroy(buffer);
        fonts.close();
    }
}
