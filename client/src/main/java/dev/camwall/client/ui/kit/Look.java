package dev.camwall.client.ui.kit;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import java.util.List;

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

    public Shape pill(Rect area, String words, Shape.Align align, int ink, int backing) {
        return new Shape.Pill(new Shape.Text(area, words, small(), align, ink), backing);
    }

    /** A bordered ground for things to read. */
    public List<Shape> sheet(Rect area) {
        return List.of(
                new Shape.Box(area, px(8), Theme.UNLIT), new Shape.Box(area.inset(px(1), px(1)), px(7), Theme.SHEET));
    }
}
