package dev.camwall.client.ui.kit;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import dev.camwall.renderer.text.TextWidths;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The controls' measures, at a screen's scale. */
public record Look(float scale) {
    public static final int GLASS = 0xD80A0D12;

    public int px(int ordinary) {
        return Math.round(ordinary * scale);
    }

    public TextStyle text() {
        return new TextStyle(false, px(15));
    }

    public TextStyle bold() {
        return new TextStyle(true, px(15));
    }

    public TextStyle small() {
        return new TextStyle(false, px(13));
    }

    /** In pixels, as it will be drawn. */
    public int width(String words, TextStyle style) {
        return TextWidths.of(words, style);
    }

    public int lineHeight(TextStyle style) {
        return style.sizePixels() * 7 / 5;
    }

    /** Broken where its script allows. A word that is too wide has a line to itself. */
    public List<String> lines(String words, TextStyle style, int width) {
        List<String> lines = new ArrayList<>();
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(words);
        int start = 0;
        int fits = 0;
        for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
            if (fits > start && width(words.substring(start, end).strip(), style) > width) {
                lines.add(words.substring(start, fits).strip());
                start = fits;
            }
            fits = end;
        }
        if (fits > start) {
            lines.add(words.substring(start).strip());
        }
        return lines;
    }

    public Shape pill(Rect area, String words, Shape.Align align, int ink, int backing) {
        return new Shape.Pill(new Shape.Text(area, words, small(), align, ink), backing);
    }

    /** A bordered ground for things to read. */
    public List<Shape> sheet(Rect area) {
        return List.of(
                new Shape.Box(area, px(8), Theme.UNLIT), new Shape.Box(area.inset(px(1), px(1)), px(7), Theme.SHEET));
    }
}
