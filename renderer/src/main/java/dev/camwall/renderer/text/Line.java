package dev.camwall.renderer.text;

import java.util.List;

/** Shaped text, from left to right. Distances are in 64ths of a pixel from the start of the baseline. */
public record Line(TextStyle style, List<Glyph> glyphs, int width64) {
    /** A glyph of the font and its place. {@code y64} grows upwards. */
    public record Glyph(int id, int x64, int y64) {}

    public int widthPixels() {
        return (width64 + 63) / 64;
    }
}
