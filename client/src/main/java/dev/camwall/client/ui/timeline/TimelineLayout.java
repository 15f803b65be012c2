package dev.camwall.client.ui.timeline;

import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.text.TextStyle;
import dev.camwall.renderer.window.Viewport;
import java.util.stream.Stream;

/**
 * Where the timeline's parts lie. A narrow window gets smaller measures, and no labels beside the bands.
 *
 * @param track the ruler and, under it, the bands
 * @param buttons it leaves the wall's own corner free, which counts the cameras that are down
 */
record TimelineLayout(Look look, Rect area, Rect track, Rect buttons) {
    static final int BANDS = 4;
    private static final int RULER = 22;
    private static final int BAND = 16;
    private static final int BUTTONS = 30;
    private static final int MARGIN = 4;
    private static final int LABELS = 204;
    private static final int ROOM_FOR_LABELS = 800;
    private static final int HEIGHT = RULER + BANDS * BAND + BUTTONS + 3 * MARGIN;

    static TimelineLayout of(Viewport viewport) {
        Rect screen = Rect.of(viewport.size());
        Look look = new Look(Math.max(0.5f, Math.min(viewport.scale(), screen.height() / (4f * HEIGHT))));
        int height = Math.min(look.px(HEIGHT), screen.height() / 2);
        Rect area = new Rect(0, screen.height() - height, screen.width(), height);
        boolean roomy = screen.width() >= look.px(ROOM_FOR_LABELS);
        int left = look.px(roomy ? LABELS : 8);
        int corner = Math.min(
                screen.width() / 4, look.px(44) + 12 * Math.max(look.px(11), Math.round(screen.height() / 56f)));
        return new TimelineLayout(
                look,
                area,
                new Rect(
                        left,
                        area.y() + look.px(MARGIN),
                        Math.max(1, screen.width() - left - look.px(12)),
                        look.px(RULER) + BANDS * look.px(BAND)),
                new Rect(
                        look.px(8),
                        area.bottom() - look.px(BUTTONS + MARGIN),
                        screen.width() - look.px(8) - corner,
                        look.px(BUTTONS)));
    }

    /** Less what a language's longer words take for the wall's corner. It does not follow the counts, or buttons would move. */
    Rect buttonsIn(ScreenState state) {
        Words words = state.words();
        TextStyle style = new TextStyle(
                true, Math.max(look.px(11), Math.round(state.screen().height() / 56f)));
        int widest = Stream.of(words.get("wall.alert.down", "count", 10), words.get("wall.alert.tampered", "count", 1))
                .mapToInt(alert -> look.width("⚠ " + alert, style))
                .max()
                .orElseThrow();
        int corner = Math.min(area.width() / 4, widest + style.sizePixels() + look.px(44));
        return new Rect(
                buttons.x(),
                buttons.y(),
                Math.min(buttons.width(), area.right() - corner - buttons.x()),
                buttons.height());
    }

    boolean hasLabels() {
        return track.x() >= look.px(LABELS);
    }

    Rect ruler() {
        return new Rect(track.x(), track.y(), track.width(), look.px(RULER));
    }

    /** From the top. */
    Rect band(int index) {
        return new Rect(
                track.x(),
                ruler().bottom() + index * look.px(BAND) + look.px(1),
                track.width(),
                look.px(BAND) - look.px(2));
    }

    /** To the left of the ruler or a band. */
    Rect beside(Rect row) {
        return new Rect(look.px(12), row.y(), Math.max(0, track.x() - look.px(20)), row.height());
    }

    TextStyle tiny() {
        return new TextStyle(false, look.px(12));
    }
}
