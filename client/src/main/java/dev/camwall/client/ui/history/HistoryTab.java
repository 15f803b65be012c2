package dev.camwall.client.ui.history;

import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.SidePanel;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.client.ui.kit.TranslatedRows;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.ui.timeline.PastSources;
import dev.camwall.client.ui.timeline.Timeline;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The history, newest first, under a search and four filters. It follows what happens while it is open. */
public final class HistoryTab implements Tab, ListView.Rows<Event> {

    static final int LONGEST_SEARCH = 64;
    private static final int FIRST_ROWS = 200;
    private static final int MOST_ROWS = 6400;
    private static final int LINE = 38;
    private static final int GAP = 4;
    private static final List<FilterChooser.Part> PARTS = List.of(FilterChooser.Part.values());

    private final Pointer pointer;
    private final PastSources sources;
    private final Actions out;
    private final SidePanel panel;
    private final RowCard card;
    private final ListView<Event> list;
    private HistorySearch search;
    private ClipFinder clips;
    private TextField field = new TextField(LONGEST_SEARCH);
    private HistoryFilter filter = HistoryFilter.NONE;
    private @Nullable FilterChooser chooser;
    private int limit = FIRST_ROWS;
    private @Nullable TranslatedRows wording;
    private int listBottom;
    private ListedMissed missed = new ListedMissed();

    /** Enter came before the rows of what was typed. */
    private boolean opensFirst;

    public HistoryTab(
            Pointer pointer, SidePanel panel, PastSources sources, Popups popups, Timeline timeline, Actions out) {
        this.pointer = pointer;
        this.sources = sources;
        this.out = out;
        this.panel = panel;
        card = new RowCard(sources, panel, popups, timeline, out);
        list = new ListView<>(pointer, RowPainter.HEIGHT, Event::id, this);
        search = new HistorySearch(sources);
        clips = new ClipFinder(sources);
    }

    /** The filter is a kind of row, such as "missed", "faults" or "clips". */
    @Override
    public void open(String name, ScreenState state) {
        field = new TextField(LONGEST_SEARCH);
        apply(name.isEmpty() ? HistoryFilter.NONE : HistoryFilter.named(name));
    }

    @Override
    public void close() {
        search = new HistorySearch(sources);
        clips = new ClipFinder(sources);
        chooser = null;
        list.setItems(List.of());
    }

    private void apply(HistoryFilter next) {
        filter = next;
        chooser = null;
        limit = FIRST_ROWS;
        missed = new ListedMissed();
        opensFirst = false;
        list.rewind();
    }

    private Journal.Query query() {
        return filter.query(field.text(), limit).readAs(wording);
    }

    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    public boolean on(Input input, ScreenState state) {
        Input.Key key = input instanceof Input.Pressed pressed && !pressed.repeat() ? pressed.key() : null;
        if (input instanceof Input.Pressed pressed && pressed.control() && pressed.key() == Input.Key.RIGHT) {
            toggle(PARTS.get(chooser == null ? 0 : Math.min(PARTS.size() - 1, PARTS.indexOf(chooser.part) + 1)));
        } else if (chooser != null && key == Input.Key.ESCAPE) {
            chooser = null;
        } else if (chooser != null) {
            return chooser.on(input, state) || key == Input.Key.DELETE;
        } else if (key == Input.Key.ENTER) {
            enter(state);
        } else if (field.on(input)) {
            apply(filter);
        } else {
            // Delete would otherwise empty a tile.
            return list.on(input, state) || key == Input.Key.DELETE;
        }
        return true;
    }

    private void enter(ScreenState state) {
        if (list.current().isPresent()) {
            card.open(list.current().get());
        } else if (listsMissed(state)) {
            readMissed();
        } else {
            opensFirst = true;
            follow(state);
        }
    }

    private boolean listsMissed(ScreenState state) {
        return state.alarms().missed() > 0
                && !search.hasFailed()
                && field.text().isEmpty()
                && filter.equals(HistoryFilter.NONE.withTopic(HistoryFilter.Topic.MISSED));
    }

    private void readMissed() {
        out.accept(new Command.ReadMissed(missed.seen(out.latest().get().nowNanos())));
    }

    private void toggle(FilterChooser.Part part) {
        chooser = chooser != null && chooser.part == part
                ? null
                : new FilterChooser(part, filter, pointer, sources, out, this::apply);
    }

    private void follow(ScreenState state) {
        wording = TranslatedRows.in(state.words());
        boolean answered = search.hasAnswered(query());
        list.setItems(search.rows());
        if (answered && !search.isBusy() && !search.hasFailed()) {
            missed.onListed(state.nowNanos());
        }
        if (answered && opensFirst) {
            opensFirst = false;
            list.items().stream().findFirst().ifPresent(first -> {
                list.select(first.id());
                card.open(first);
            });
        }
        if (answered && list.showsEnd() && list.items().size() == limit) {
            limit = Math.min(MOST_ROWS, 2 * limit);
        }
        if (search.follow(query(), state.nowNanos())) {
            missed.onAsked(state.alarms().lastMissed());
        }
    }

    @Override
    public void draw(Rect area, ScreenState state, Canvas canvas) {
        follow(state);
        Look look = canvas.look;
        Words words = state.words();
        int top = drawFilters(area, state, canvas);
        if (chooser != null) {
            chooser.draw(between(area, top, area.bottom()), state, canvas);
            return;
        }
        int foot = area.bottom();
        int count = state.alarms().missed();
        // The two lie apart, so that a double click on the one does not reach the other.
        if (listsMissed(state)) {
            canvas.button(
                    Button.of(words.get("alarms.missed.read", "count", count), this::readMissed)
                            .on(Theme.ALERT, Theme.TEXT_ON_ALERT),
                    between(area, foot - look.px(LINE), foot));
            foot -= look.px(LINE + GAP);
        } else if (count > 0 && !isNarrowed()) {
            canvas.button(
                    Button.of(
                                    words.get("alarms.missed.show", "count", count),
                                    () -> open(HistoryFilter.Topic.MISSED.id(), state))
                            .on(Theme.UNLIT, Theme.ALERT),
                    between(area, top, top + look.px(LINE)));
            top += look.px(LINE + GAP);
        }
        Rect rest = between(area, top, foot);
        int bottom = list.current()
                .map(row -> card.draw(row, clips.of(row, state.nowNanos()), rest, state, canvas))
                .orElse(foot);
        if (bottom != listBottom) {
            // The card or the timeline may have taken the chosen row's place.
            listBottom = bottom;
            list.current().ifPresent(row -> list.select(row.id()));
        }
        if (list.items().size() == MOST_ROWS && list.showsEnd()) {
            bottom -= 2 * look.lineHeight(look.small());
            canvas.paragraph(
                    between(area, bottom, bottom + 2 * look.lineHeight(look.small())),
                    words.get("alarms.history.more", "rows", words.number(MOST_ROWS)),
                    look.small(),
                    Theme.ALERT);
        }
        list.draw(between(area, top, bottom), ifEmpty(words), state, canvas);
    }

    private static Rect between(Rect area, int top, int bottom) {
        return new Rect(area.x(), top, area.width(), Math.max(0, bottom - top));
    }

    private String ifEmpty(Words words) {
        if (search.hasFailed()) {
            return words.get("alarms.history.unreadable");
        }
        if (!search.hasAnswered(query())) {
            return words.get("alarms.history.searching");
        }
        return isNarrowed() ? words.get("alarms.history.no_match") : words.get("alarms.history.empty");
    }

    private boolean isNarrowed() {
        return !filter.equals(HistoryFilter.NONE) || !field.text().isEmpty();
    }

    /** Returns where they end. */
    private int drawFilters(Rect area, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Words words = state.words();
        int line = look.px(LINE);
        int clear = isNarrowed() ? line : 0;
        Rect typed = new Rect(area.x(), area.y(), area.width() - clear, line);
        canvas.add(
                chooser == null
                        ? field.draw(typed, words.get("alarms.history.search"), panel.hasKeyboard(), look)
                        : chooser.search.draw(typed, words.get("alarms.filter.search"), panel.hasKeyboard(), look));
        if (clear > 0) {
            canvas.button(
                    Button.of(Icon.CLOSE, words.get("alarms.filter.clear"), () -> open("", state)),
                    new Rect(typed.right(), area.y(), clear, line));
        }
        int top = typed.bottom() + look.px(GAP);
        // Two to a line, unless their words need more.
        int half = (int) (area.width() / look.scale() / 2) - 2;
        List<Button> buttons = new ArrayList<>();
        for (FilterChooser.Part part : PARTS) {
            String value = part.valueIn(filter, words);
            boolean choosing = chooser != null && chooser.part == part;
            boolean set = !value.equals(part.valueIn(HistoryFilter.NONE, words));
            buttons.add(Button.of(value, half, "", () -> toggle(part))
                    .with(choosing ? Icon.UP : Icon.DOWN)
                    .on(set ? Theme.ACCENT : Theme.UNLIT, set ? Theme.TEXT_ON_ALERT : Theme.TEXT));
        }
        return canvas.flow(buttons, new Rect(area.x(), top, area.width(), 0), line) + look.px(GAP);
    }

    @Override
    public void draw(Event row, Rect area, ScreenState state, Canvas canvas) {
        RowPainter.draw(row, clips.of(row, state.nowNanos()).size(), area, state, canvas);
    }

    /** Being the current row gives it its card. */
    @Override
    public void choose(Event row, ScreenState state) {}
}
