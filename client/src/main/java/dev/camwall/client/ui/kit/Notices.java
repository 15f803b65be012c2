package dev.camwall.client.ui.kit;

import dev.camwall.client.view.Past;
import dev.camwall.media.base.NanoClock;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words at a screen's top and bottom edges. Wall thread. */
public final class Notices {
    private record Notice(String words, boolean warns, long untilNanos) {}

    private static final long CONFIRMATION_NANOS = 2_500_000_000L;
    private static final long WARNING_NANOS = 8_000_000_000L;

    private final NanoClock clock;
    private @Nullable Notice notice;

    public Notices(NanoClock clock) {
        this.clock = clock;
    }

    public void confirm(String words) {
        notice = new Notice(words, false, clock.nanos() + CONFIRMATION_NANOS);
    }

    /** A confirmation that gives way to a warning. */
    public void mention(String words) {
        if (notice == null || !notice.warns || clock.nanos() - notice.untilNanos >= 0) {
            confirm(words);
        }
    }

    /** A confirmation that stays long enough to act on. */
    public void offer(String words) {
        notice = new Notice(words, false, clock.nanos() + WARNING_NANOS);
    }

    public void warn(String words) {
        notice = new Notice(words, true, clock.nanos() + WARNING_NANOS);
    }

    /** Whether one is at the foot of the tiles now. */
    public boolean isShowing(ScreenState state) {
        return (state.past() != null && state.past().isAboutToEnd())
                || (notice != null && state.nowNanos() - notice.untilNanos < 0);
    }

    /** Whether one is showing in this rectangle's rows. Its words may take the whole width. */
    public boolean isLevelWith(Rect other, ScreenState state) {
        return isShowing(state) && areaOf(state).overlaps(other);
    }

    private static Rect areaOf(ScreenState state) {
        Look look = state.look();
        Rect room = state.room();
        // Clear of the timeline, and of the lowest steering arrow.
        int lift = state.steered() != null ? 74 : 42;
        return new Rect(room.x(), room.bottom() - look.px(lift), room.width(), look.px(32)).inset(look.px(8), 0);
    }

    public List<Panel> draw(ScreenState state) {
        Look look = state.look();
        List<Panel> panels = new ArrayList<>();
        List<String> troubles =
                state.troubles().stream().map(state.words()::translate).toList();
        int lines = state.troubleLines();
        for (int line = 0; line < lines; line++) {
            String words =
                    String.join("   ·   ", troubles.subList(line, line == lines - 1 ? troubles.size() : line + 1));
            Rect band = state.troubleBand(line);
            panels.add(Panel.of(
                    new Shape.Box(band, 0, Theme.ALERT),
                    new Shape.Text(
                            band.inset(look.px(8), 0),
                            "⚠ " + words,
                            look.small(),
                            Shape.Align.CENTRE,
                            Theme.TEXT_ON_ALERT)));
        }
        Past past = state.past();
        Notice shown = past != null && past.isAboutToEnd()
                ? new Notice(
                        state.words()
                                .get(
                                        "desk.notice.back_to_live",
                                        "seconds",
                                        past.untilLive().toSeconds() + 1),
                        true,
                        state.nowNanos() + 1)
                : notice;
        if (shown != null && state.nowNanos() - shown.untilNanos < 0) {
            Rect area = areaOf(state);
            panels.add(Panel.of(new Shape.Pill(
                    new Shape.Text(
                            area,
                            shown.words,
                            look.text(),
                            Shape.Align.CENTRE,
                            shown.warns ? Theme.TEXT_ON_ALERT : Theme.TEXT),
                    shown.warns ? Theme.ALERT : Theme.HIGHLIGHT)));
        }
        return panels;
    }
}
