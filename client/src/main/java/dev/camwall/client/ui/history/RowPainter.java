package dev.camwall.client.ui.history;

import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.RowWords;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;

/** Draws a row of the history in a list: where and when, what, and how it stands. */
public final class RowPainter {
    /** At an ordinary scale. */
    public static final int HEIGHT = 64;

    private RowPainter() {}

    /** {@code clips} is how many saved ones an alarm has. */
    public static void draw(Event row, int clips, Rect area, ScreenState state, Canvas canvas) {
        RowWords words = RowWords.of(state);
        Look look = canvas.look;
        int colour = colourOf(row);
        canvas.add(new Shape.Box(
                new Rect(area.x() + look.px(3), area.y() + look.px(6), look.px(4), area.height() - look.px(12)),
                look.px(2),
                colour));
        Rect line = new Rect(area.x() + look.px(14), area.y() + look.px(3), area.width() - look.px(20), look.px(20));
        write(line, words.subject(row), look.bold(), Theme.TEXT, words.when(row.start()), canvas);
        String text = row.note().isEmpty() ? words.text(row) : words.text(row) + "  ·  " + words.note(row);
        canvas.write(below(line, 1, look), text, look.small(), Theme.TEXT);
        write(
                below(line, 2, look),
                words.status(row),
                look.small(),
                colour == Theme.UNLIT ? Theme.QUIET_TEXT : Theme.ALERT,
                clips == 0 ? "" : state.words().get("alarms.row.clips", "count", clips),
                canvas);
    }

    private static Rect below(Rect line, int lines, Look look) {
        return new Rect(line.x(), line.y() + lines * look.px(19), line.width(), line.height());
    }

    private static void write(Rect line, String words, TextStyle style, int ink, String atTheEnd, Canvas canvas) {
        Look look = canvas.look;
        int end = atTheEnd.isEmpty()
                ? 0
                : Math.min(line.width() * 2 / 3, look.width(atTheEnd, look.small()) + look.px(8));
        canvas.write(new Rect(line.x(), line.y(), line.width() - end, line.height()), words, style, ink);
        if (end > 0) {
            canvas.add(new Shape.Text(
                    new Rect(line.right() - end, line.y(), end, line.height()),
                    atTheEnd,
                    look.small(),
                    Shape.Align.RIGHT,
                    Theme.QUIET_TEXT));
        }
    }

    /** Red for an open alarm, and amber for anything else that wants attention. */
    private static int colourOf(Event row) {
        if (row.kind().isAct()) {
            return Theme.UNLIT;
        }
        return switch (row.outcome()) {
            case OPEN -> row.kind() == Event.Kind.ALARM ? Theme.ALARM : Theme.ALERT;
            case MISSED -> row.by().isEmpty() ? Theme.ALERT : Theme.UNLIT;
            case FAILED, PARTIAL -> Theme.ALERT;
            default -> Theme.UNLIT;
        };
    }
}
