package dev.camwall.client.ui.timeline;

import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Popup;
import dev.camwall.client.view.Pane;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.archive.Span;
import dev.camwall.media.base.Named;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Asks for an export's span, cameras and note. The span's ends can be typed, or dragged on the timeline. */
final class ExportDialog implements Popup {
    /** In the order of Tab. */
    private enum Focus {
        NOTE,
        FROM,
        TO,
        CAMERAS
    }

    private static final Duration USUAL = Duration.ofMinutes(1);
    private static final int WIDTH = 620;
    private static final int MARGIN = 14;
    private static final int ROW = 36;
    private static final int LABEL = 88;
    private static final int CHIP = 28;
    private static final int COLUMNS = 3;
    private static final int MOST_ROWS = 6;

    private final Track track;
    private final Transport transport;
    private final Consumer<Command.Export> onExport;
    private final Runnable onCancel;
    private final TextField from = new TextField(48);
    private final TextField to = new TextField(48);
    private final TextField note = new TextField(AlarmTrigger.MAX_CHARACTERS);
    private final List<String> cameras;
    private final Set<String> chosen = new HashSet<>();
    /** Of a time that is typed with no date. */
    private LocalDate day;

    private Focus focus = Focus.NOTE;
    private int cursor;

    ExportDialog(
            Track track, Transport transport, Consumer<Command.Export> onExport, Runnable onCancel, ScreenState state) {
        this.track = track;
        this.transport = transport;
        this.onExport = onExport;
        this.onCancel = onCancel;
        Position position = Position.of(state);
        cameras = new ArrayList<>(Position.camerasOf(state));
        chosen.addAll(state.with(Pane.Trait.SELECTED)
                .map(ShownTile::camera)
                .map(List::of)
                .orElse(position.past() ? Position.pastCamerasOf(state) : cameras));
        day = LocalDate.ofInstant(position.at(), state.now().getZone());
        Instant end = notAfterNow(position.at().plus(USUAL.dividedBy(2)), state);
        offer(end.minus(USUAL), end, state);
        Duration shown = track.scale().length();
        if (shown.compareTo(USUAL.multipliedBy(2)) < 0 || shown.compareTo(USUAL.multipliedBy(20)) > 0) {
            track.show(position.at(), USUAL.multipliedBy(5), state);
        }
    }

    /** In place of the playhead's minute and the tiles' cameras. */
    void offer(String camera, Span span, ScreenState state) {
        cameras.remove(camera);
        cameras.add(0, camera);
        chosen.clear();
        chosen.add(camera);
        day = LocalDate.ofInstant(span.start(), state.now().getZone());
        offer(span.start(), notAfterNow(span.end(), state), state);
        track.show(span.start().plus(span.length().dividedBy(2)), span.length().multipliedBy(5), state);
    }

    private static Instant notAfterNow(Instant instant, ScreenState state) {
        return instant.isAfter(state.now().toInstant()) ? state.now().toInstant() : instant;
    }

    private void offer(Instant one, Instant other, ScreenState state) {
        ZoneId zone = state.now().getZone();
        from.offer(TypedTime.written((one.isBefore(other) ? one : other).atZone(zone)));
        to.offer(TypedTime.written((one.isBefore(other) ? other : one).atZone(zone)));
    }

    @Override
    public boolean takesText() {
        return focus != Focus.CAMERAS;
    }

    /** Where the ends have several meanings, the shortest span that they can make. */
    private Optional<Span> span(ScreenState state) {
        return TypedTime.of(from.text(), day, state.now(), state.words()).meanings().stream()
                .flatMap(start -> Stream.of(0, 1)
                        .map(LocalDate.ofInstant(start, state.now().getZone())::plusDays)
                        .flatMap(date -> TypedTime.of(to.text(), date, state.now(), state.words()).meanings().stream())
                        .filter(start::isBefore)
                        .map(end -> new Span(start, end)))
                .min(Comparator.comparing(Span::length));
    }

    /** Why it cannot be exported as it stands, or empty. */
    private String problem(ScreenState state) {
        String ofStart =
                TypedTime.of(from.text(), day, state.now(), state.words()).problem();
        if (!ofStart.isEmpty()) {
            return state.words().get("timeline.export.bad_start", "problem", ofStart);
        }
        if (span(state).isEmpty()) {
            String ofEnd =
                    TypedTime.of(to.text(), day, state.now(), state.words()).problem();
            return ofEnd.isEmpty()
                    ? state.words().get("timeline.export.backwards")
                    : state.words().get("timeline.export.bad_end", "problem", ofEnd);
        }
        return chosen.isEmpty() ? state.words().get("timeline.export.no_camera") : "";
    }

    private void export(ScreenState state) {
        String words = note.text().strip();
        span(state)
                .filter(any -> !chosen.isEmpty())
                .ifPresent(span -> onExport.accept(new Command.Export(
                        cameras.stream().filter(chosen::contains).toList(),
                        span.start(),
                        span.end(),
                        words.isEmpty() ? null : words)));
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        if (input instanceof Input.Scrolled wheel) {
            if (pointer.isOn(TimelineLayout.of(state.viewport()).area())) {
                track.scroll(wheel.notches(), state);
            } else {
                moveCursor(-(int) Math.signum(wheel.notches()) * COLUMNS * MOST_ROWS);
            }
        } else if (input instanceof Input.Pressed key && key.key() == Input.Key.ENTER) {
            if (!key.repeat()) {
                export(state);
            }
        } else if (input instanceof Input.Pressed key && key.key() == Input.Key.TAB) {
            List<Focus> order = List.of(Focus.values());
            focus = order.get(Math.floorMod(order.indexOf(focus) + (key.shift() ? -1 : 1), order.size()));
        } else if (focus != Focus.CAMERAS) {
            (focus == Focus.FROM ? from : focus == Focus.TO ? to : note).on(input);
        } else if (input instanceof Input.Typed typed && typed.codePoint() == ' ' && !cameras.isEmpty()) {
            toggle(cursor);
        } else if (input instanceof Input.Pressed key) {
            moveCursor(
                    switch (key.key()) {
                        case LEFT -> -1;
                        case RIGHT -> 1;
                        case UP -> -COLUMNS;
                        case DOWN -> COLUMNS;
                        default -> 0;
                    });
        }
    }

    private void moveCursor(int by) {
        cursor = Math.max(0, Math.min(cameras.size() - 1, cursor + by));
    }

    private void toggle(int index) {
        cursor = index;
        if (!chosen.remove(cameras.get(index))) {
            chosen.add(cameras.get(index));
        }
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        TimelineLayout layout = TimelineLayout.of(state.viewport());
        int chipRows = Math.max(2, Math.min(MOST_ROWS, (cameras.size() + COLUMNS - 1) / COLUMNS));
        int height = 2 * MARGIN + 5 * ROW + chipRows * CHIP + 28;
        Look look = new Look(Math.max(
                0.5f,
                Math.min(
                        layout.look().scale(),
                        Math.min(
                                (float) layout.area().y() / height,
                                (float) state.screen().width() / WIDTH))));
        drawSpan(layout, state, pointer, sketch);
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        Rect area = new Rect(
                        state.screen().width() - look.px(WIDTH + 8),
                        layout.area().y() - look.px(height + 6),
                        look.px(WIDTH),
                        look.px(height))
                .keptIn(state.screen());
        Rect inner = area.inset(look.px(MARGIN), look.px(MARGIN));
        canvas.sheet(area);
        Rect row = new Rect(inner.x(), inner.y() - look.px(6), inner.width(), look.px(ROW));
        Words words = state.words();
        String title = TimeKey.EXPORT.label(words);
        int indent = look.width(title, look.bold()) + look.px(MARGIN);
        canvas.write(row, title, look.bold(), Theme.TEXT);
        canvas.add(new Shape.Text(
                new Rect(row.x() + indent, row.y(), row.width() - indent, row.height()),
                words.get("timeline.export.hint"),
                look.small(),
                Shape.Align.RIGHT,
                Theme.QUIET_TEXT));
        row = drawField(words, from, Focus.FROM, row.bottom(), inner, canvas);
        row = drawField(words, to, Focus.TO, row.bottom(), inner, canvas);
        Rect chips = new Rect(inner.x(), row.bottom() + look.px(6), inner.width(), chipRows * look.px(CHIP));
        drawCameras(chips, canvas, words);
        drawField(words, note, Focus.NOTE, chips.bottom() + look.px(6), inner, canvas);
        drawFoot(new Rect(inner.x(), inner.bottom() - look.px(32), inner.width(), look.px(32)), state, canvas);
        canvas.finish();
    }

    private Rect drawField(Words words, TextField field, Focus its, int top, Rect inner, Canvas canvas) {
        Look look = canvas.look;
        Rect row = new Rect(inner.x(), top, inner.width(), look.px(ROW));
        Rect box = new Rect(row.x() + look.px(LABEL), top, row.width() - look.px(LABEL), row.height())
                .inset(0, look.px(2));
        canvas.write(
                new Rect(row.x(), top, look.px(LABEL), row.height()),
                words.get("timeline.export.field." + Named.idOf(its)),
                look.small(),
                Theme.QUIET_TEXT);
        if (focus == its) {
            canvas.add(new Shape.Box(box.inset(-look.px(1), -look.px(1)), look.px(6), Theme.ACCENT));
        }
        canvas.add(field.draw(
                box,
                words.get(its == Focus.NOTE ? "timeline.export.note_hint" : "timeline.export.time_hint"),
                focus == its,
                look));
        canvas.onClick(row, () -> focus = its);
        return row;
    }

    /** More than fit are on further pages, which the wheel or the arrows reach. */
    private void drawCameras(Rect area, Canvas canvas, Words words) {
        Look look = canvas.look;
        int height = look.px(CHIP);
        int page = COLUMNS * MOST_ROWS;
        int first = cursor / page * page;
        canvas.write(
                new Rect(area.x(), area.y(), look.px(LABEL), height),
                words.get("timeline.export.field.cameras"),
                look.small(),
                Theme.QUIET_TEXT);
        boolean all = chosen.size() == cameras.size();
        Button every = Button.of(
                words.get(all ? "timeline.export.none" : "timeline.export.all"),
                0,
                "",
                all ? chosen::clear : () -> chosen.addAll(cameras));
        if (cameras.size() > 1) {
            canvas.button(
                    every.on(Theme.HIGHLIGHT, Theme.TEXT),
                    new Rect(area.x(), area.y() + height, look.px(LABEL - 16), height));
        }
        if (cameras.size() > page) {
            Button more = Button.of(
                    words.get("timeline.export.more"),
                    0,
                    "",
                    () -> cursor = first + page < cameras.size() ? first + page : 0);
            canvas.button(
                    more.on(Theme.HIGHLIGHT, Theme.TEXT),
                    new Rect(area.x(), area.y() + 2 * height, look.px(LABEL - 16), height));
        }
        int width = (area.width() - look.px(LABEL)) / COLUMNS;
        for (int i = first; i < Math.min(cameras.size(), first + page); i++) {
            int index = i;
            boolean on = chosen.contains(cameras.get(i));
            Rect chip = new Rect(
                    area.x() + look.px(LABEL) + i % COLUMNS * width,
                    area.y() + (i - first) / COLUMNS * height,
                    width,
                    height);
            canvas.button(
                    Button.of(Names.oneLine(cameras.get(i)), 0, "", () -> toggle(index))
                            .with(on ? Icon.TICKED : Icon.UNTICKED)
                            .on(
                                    focus == Focus.CAMERAS && i == cursor ? Theme.HIGHLIGHT : 0,
                                    on ? Theme.TEXT : Theme.QUIET_TEXT),
                    chip);
        }
    }

    private void drawFoot(Rect row, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        String problem = problem(state);
        List<Button> buttons = List.of(
                Button.of(state.words().get("kit.cancel"), 0, "", onCancel),
                Button.of(state.words().get("timeline.export.start"), 0, "", () -> export(state))
                        .on(
                                problem.isEmpty() ? Theme.ACCENT : Theme.UNLIT,
                                problem.isEmpty() ? Theme.TEXT_ON_ALERT : Theme.QUIET_TEXT));
        int left = row.right() - Button.widthOf(buttons, look);
        String summary = span(state)
                .map(span -> state.words()
                        .get(
                                "timeline.export.summary",
                                "length",
                                state.words().duration(span.length()),
                                "count",
                                chosen.size(),
                                "time",
                                state.words()
                                        .time(span.start().atZone(state.now().getZone()))))
                .orElse("");
        String said = problem.isEmpty() ? summary : problem;
        int width = left - row.x() - look.px(6);
        int height = Math.min(2, look.lines(said, look.small(), width).size()) * look.lineHeight(look.small());
        canvas.paragraph(
                new Rect(row.x(), row.y() + (row.height() - height) / 2, width, height),
                said,
                look.small(),
                problem.isEmpty() ? Theme.TEXT : Theme.ALERT);
        canvas.row(buttons, left, row);
    }

    /** A press takes the nearer end, and the tiles show the picture there. */
    private void drawSpan(TimelineLayout layout, ScreenState state, Pointer pointer, Sketch sketch) {
        Look look = layout.look();
        Rect area = layout.track();
        TimeScale scale = track.scale();
        Optional<Span> span = span(state);
        span.filter(found -> found.within(scale.span()).isPresent()).ifPresent(found -> {
            int top = layout.ruler().bottom() - look.px(4);
            int left = scale.xOf(found.start(), area);
            Rect band = new Rect(left, top, scale.xOf(found.end(), area) - left, area.bottom() + look.px(2) - top);
            sketch.add(List.of(
                    new Shape.Box(band, 0, Theme.ACCENT & 0x50FFFFFF),
                    new Shape.Box(
                            new Rect(left - look.px(6), top, look.px(6), band.height()), look.px(2), Theme.ACCENT),
                    new Shape.Box(new Rect(band.right(), top, look.px(6), band.height()), look.px(2), Theme.ACCENT)));
        });
        sketch.onClick(layout.area(), () -> {});
        sketch.onClick(area, () -> {
            Instant pressed = scale.at(pointer.x, area);
            Instant fixed = span.map(found ->
                            pressed.isBefore(found.start().plus(found.length().dividedBy(2)))
                                    ? found.end()
                                    : found.start())
                    .orElse(notAfterNow(pressed, state));
            Consumer<Instant> onMove = pointed -> {
                Instant at = notAfterNow(pointed.plus(Transport.JUST_NOW), state)
                        .minus(Transport.JUST_NOW)
                        .truncatedTo(ChronoUnit.SECONDS);
                offer(fixed, at, state);
                transport.goTo(at, 0);
            };
            track.hold(new Track.Drag(onMove, () -> {}), state);
        });
    }
}
