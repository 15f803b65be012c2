package dev.camwall.renderer.overlay;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.text.Line;
import dev.camwall.renderer.text.TextStyle;
import dev.camwall.renderer.text.Typesetter;

/** Lays out the wall's own corner: the moving mark, and beside it the alert if there is one. */
final class BadgeArtist {
    private static final int PULSE_STEPS = 4;

    private BadgeArtist() {}

    static Badge draw(Atlas atlas, Typesetter type, String alert, int pulse, Size screen, float scale) {
        DrawingBuilder drawing = new DrawingBuilder(atlas, Rect.of(screen));
        int unit = Math.round(3 * scale);
        int textSize = Math.round(Math.max(11 * scale, (float) screen.height() / 56));
        int height = alert.isEmpty() ? 4 * unit : Math.round(textSize * 1.6f);
        int trackWidth = (3 * PULSE_STEPS + 1) * unit;
        Rect track = new Rect(screen.width() - trackWidth, screen.height() - height, trackWidth, height);
        drawing.fill(track, Theme.BACKGROUND);
        for (int step = 0; step < PULSE_STEPS; step++) {
            Rect dot = new Rect(track.x() + (3 * step + 1) * unit, track.y() + height / 2 - unit, 2 * unit, 2 * unit);
            drawing.fillRounded(dot, unit, step == Math.floorMod(pulse, PULSE_STEPS) ? Theme.TEXT : Theme.UNLIT);
        }
        if (alert.isEmpty()) {
            return new Badge(track.intersection(Rect.of(screen)), drawing.finish());
        }
        Line words = type.set("⚠ " + alert, new TextStyle(true, textSize));
        int width = words.widthPixels() + textSize;
        Rect box = new Rect(track.x() - width, track.y(), width, height);
        drawing.fill(box, Theme.ALERT);
        drawing.writeCentred(words, box, Theme.TEXT_ON_ALERT);
        Rect whole = new Rect(box.x(), box.y(), width + trackWidth, height);
        return new Badge(whole.intersection(Rect.of(screen)), drawing.finish());
    }
}
