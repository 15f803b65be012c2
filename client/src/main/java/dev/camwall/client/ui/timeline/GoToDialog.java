package dev.camwall.client.ui.timeline;

import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Popup;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A field for a time, with what it is taken to mean, over a calendar that marks the days with video. */
final class GoToDialog implements Popup {
    /** With {@code wholeDay}, the operator has named only the day. */
    interface Arrival {
        void at(Instant instant, boolean wholeDay);
    }

    private static final int CELL_WIDTH = 60;
    private static final int CELL_HEIGHT = 30;
    private static final int MARGIN = 10;
    private static final int ROW = 28;
    private static final int MOST_MEANINGS = 3;
    private static final int WIDTH = 7 * CELL_WIDTH + 2 * MARGIN;
    private static final int HEIGHT = 2 * MARGIN + 42 + (MOST_MEANINGS + 2) * ROW + MonthGrid.WEEKS * CELL_HEIGHT;

    private final Recordings recordings;
    private final Arrival arrival;
    private final TextField field = new TextField(48);
    private LocalDate day;
    private int chosen;

    GoToDialog(Recordings recordings, Arrival arrival, ScreenState state) {
        this.recordings = recordings;
        this.arrival = arrival;
        day = LocalDate.ofInstant(Position.of(state).at(), state.now().getZone());
    }

    @Override
    public boolean takesText() {
        return true;
    }

    private TypedTime typed(ScreenState state) {
        return TypedTime.of(field.text(), day, state.now(), state.words());
    }

    private List<Instant> meanings(ScreenState state) {
        return typed(state).meanings().stream().limit(MOST_MEANINGS).toList();
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        if (field.on(input)) {
            chosen = 0;
        } else if (input instanceof Input.Scrolled wheel) {
            turnTo(day.minusMonths((long) Math.signum(wheel.notches())), state);
        } else if (input instanceof Input.Pressed key) {
            int count = meanings(state).size();
            switch (key.key()) {
                case LEFT -> turnTo(day.minusDays(1), state);
                case RIGHT -> turnTo(day.plusDays(1), state);
                case PAGE_UP -> turnTo(day.minusMonths(1), state);
                case PAGE_DOWN -> turnTo(day.plusMonths(1), state);
                case UP, DOWN, TAB -> {
                    int down = key.key() == Input.Key.UP ? -1 : 1;
                    if (count > 1) {
                        chosen = Math.floorMod(chosen + down, count);
                    } else if (key.key() != Input.Key.TAB) {
                        turnTo(day.plusWeeks(down), state);
                    }
                }
                case ENTER -> go(state);
                default -> {}
            }
        }
    }

    private void turnTo(LocalDate other, ScreenState state) {
        LocalDate today = state.now().toLocalDate();
        day = other.isAfter(today) ? today : other.isAfter(LocalDate.EPOCH) ? other : day;
        chosen = 0;
    }

    private void go(ScreenState state) {
        List<Instant> meanings = meanings(state);
        if (!meanings.isEmpty()) {
            arrival.at(meanings.get(Math.min(chosen, meanings.size() - 1)), false);
        } else if (field.text().isBlank()) {
            Span whole = MonthGrid.spanOf(day, state.now().getZone());
            arrival.at(
                    video(state)
                            .flatMap(span -> span.within(whole).stream())
                            .map(Span::start)
                            .min(Comparator.naturalOrder())
                            .orElse(whole.start()),
                    true);
        }
    }

    private Stream<Span> video(ScreenState state) {
        return Position.camerasOf(state).stream().flatMap(recordings::of);
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        TimelineLayout layout = TimelineLayout.of(state.viewport());
        Look look = new Look(Math.max(
                0.5f, Math.min(layout.look().scale(), (float) state.screen().height() / HEIGHT)));
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        Rect area = new Rect(look.px(8), layout.area().y() - look.px(HEIGHT + 6), look.px(WIDTH), look.px(HEIGHT))
                .keptIn(state.screen());
        Rect inner = area.inset(look.px(MARGIN), look.px(MARGIN));
        canvas.sheet(area);
        canvas.add(field.draw(
                new Rect(inner.x(), inner.y(), inner.width(), look.px(36)),
                state.words().get("timeline.go_to.prompt"),
                true,
                look));
        Rect row = new Rect(inner.x(), inner.y() + look.px(42), inner.width(), look.px(ROW));
        drawMeanings(row, state, canvas);
        drawMonth(below(row, MOST_MEANINGS), state, canvas);
        canvas.finish();
    }

    private static Rect below(Rect row, int rows) {
        return new Rect(row.x(), row.y() + rows * row.height(), row.width(), row.height());
    }

    private void drawMeanings(Rect first, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        List<Instant> meanings = meanings(state);
        for (int i = 0; i < meanings.size(); i++) {
            Instant at = meanings.get(i);
            String words = state.dayAndTime(at) + "   ·   "
                    + state.words()
                            .get(
                                    "wall.past.ago",
                                    "length",
                                    state.words()
                                            .duration(Duration.between(
                                                    at, state.now().toInstant())));
            canvas.button(
                    Button.of(words, 0, "", () -> arrival.at(at, false))
                            .with(Icon.PLAY)
                            .lit(i == chosen),
                    below(first, i));
        }
        if (meanings.isEmpty()) {
            Words words = state.words();
            Rect room = first.union(below(first, MOST_MEANINGS - 1)).inset(look.px(10), look.px(3));
            boolean blank = field.text().isBlank();
            int y = canvas.paragraph(
                            room,
                            blank
                                    ? words.get("timeline.go_to.calendar")
                                    : typed(state).problem(),
                            look.small(),
                            blank ? Theme.QUIET_TEXT : Theme.ALERT)
                    + look.px(4);
            canvas.paragraph(
                    new Rect(room.x(), y, room.width(), room.bottom() - y),
                    words.get(
                            "timeline.go_to.examples",
                            "day",
                            words.get("typed.example.day"),
                            "ago",
                            words.get("typed.example.ago")),
                    look.small(),
                    Theme.QUIET_TEXT);
        }
    }

    private void drawMonth(Rect head, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        MonthGrid grid = new MonthGrid(YearMonth.from(day), state.words().firstWeekday());
        recordings.follow(Position.camerasOf(state), grid.span(state.now()), state);
        Set<LocalDate> withVideo = grid.daysIn(video(state), state.now().getZone());
        canvas.add(new Shape.Box(new Rect(head.x(), head.y() - look.px(2), head.width(), look.px(1)), 0, Theme.UNLIT));
        canvas.add(new Shape.Text(
                head, state.words().format("timeline.format.month", day), look.bold(), Shape.Align.CENTRE, Theme.TEXT));
        canvas.row(List.of(Button.of(Icon.LEFT, "", () -> turnTo(day.minusMonths(1), state))), head.x(), head);
        canvas.row(
                List.of(Button.of(Icon.RIGHT, "", () -> turnTo(day.plusMonths(1), state))),
                head.right() - look.px(Button.SIDE),
                head);
        List<LocalDate> days = grid.days();
        int width = head.width() / 7;
        for (int i = 0; i < days.size(); i++) {
            LocalDate date = days.get(i);
            int x = head.x() + i % 7 * width;
            if (i < 7) {
                String name = date.getDayOfWeek()
                        .getDisplayName(
                                java.time.format.TextStyle.SHORT, state.words().locale());
                canvas.add(new Shape.Text(
                        new Rect(x, head.bottom(), width, head.height()),
                        name,
                        look.small(),
                        Shape.Align.CENTRE,
                        Theme.QUIET_TEXT));
            }
            Rect cell = new Rect(x, below(head, 2).y() + i / 7 * look.px(CELL_HEIGHT), width, look.px(CELL_HEIGHT));
            drawDay(date, cell, withVideo.contains(date), state, canvas);
        }
    }

    private void drawDay(LocalDate date, Rect cell, boolean hasVideo, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        String number = String.valueOf(date.getDayOfMonth());
        if (date.isAfter(state.now().toLocalDate())) {
            canvas.add(new Shape.Text(cell, number, look.small(), Shape.Align.CENTRE, Theme.UNLIT));
            return;
        }
        Runnable onClick = () -> {
            turnTo(date, state);
            if (meanings(state).size() <= 1) {
                go(state);
            }
        };
        canvas.button(
                Button.of(number, 0, "", onClick)
                        .on(
                                date.equals(day) ? Theme.HIGHLIGHT : 0,
                                hasVideo || date.equals(day) ? Theme.TEXT : Theme.QUIET_TEXT),
                cell);
        if (hasVideo) {
            Rect line = new Rect(cell.x(), cell.bottom() - look.px(6), cell.width(), look.px(3));
            canvas.add(new Shape.Box(line.inset(look.px(14), 0), look.px(1), Theme.REPLAY));
        }
    }

    /** It drops its searches. */
    void close() {
        recordings.close();
    }
}
