package dev.camwall.client.ui.layouts;

import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.LayoutNames;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.NameSearch;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.SidePanel;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.ui.popup.SaveSubject;
import dev.camwall.config.model.Tour;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.List;

/** The layouts to choose from and the tour, and below them the present layout's grid and the buttons that keep it. */
public final class LayoutsTab implements Tab {
    private static final int FIELD = 38;
    private static final int BUTTON = 36;
    private static final int GAP = 6;
    /** A low screen gives the list this many rows before the grids get any room. */
    private static final int FEWEST_ROWS = 2;

    private final SidePanel panel;
    private final Popups popups;
    private final Actions out;
    private final TextField search = new TextField(Names.MAX_LENGTH);
    private final ListView<LayoutRows.Row> list;
    private final GridPicker grids;
    private List<Object> listed = List.of();
    private String shown = "";

    public LayoutsTab(Pointer pointer, SidePanel panel, Popups popups, Actions out) {
        this.panel = panel;
        this.popups = popups;
        this.out = out;
        list = new ListView<>(
                pointer, LayoutRows.HEIGHT, LayoutRows.Row::key, new LayoutRows(popups, out, panel::releaseKeyboard));
        grids = new GridPicker(out);
    }

    @Override
    public void open(String filter, ScreenState state) {
        search.set(filter);
        follow(state);
        list.select(state.view().layout());
    }

    @Override
    public boolean takesText() {
        return true;
    }

    /** The rows are made again only when what they come from has changed. */
    private void follow(ScreenState state) {
        List<Object> sources = List.of(
                search.text(), state.view().choices().filed(), state.pictures(), state.positions(), state.words());
        if (!sources.equals(listed)) {
            listed = sources;
            list.setItems(NameSearch.among(LayoutRows.allOf(state), LayoutRows.Row::words, search.text()));
        }
        if (!shown.equals(state.view().layout()) && search.text().isEmpty()) {
            list.select(state.view().layout());
        }
        shown = state.view().layout();
    }

    @Override
    public boolean on(Input input, ScreenState state) {
        if (search.on(input)) {
            follow(state);
            list.rewind();
            list.items().stream().findFirst().ifPresent(row -> list.select(row.key()));
            return true;
        }
        follow(state);
        if (input instanceof Input.Pressed key && !key.control()) {
            if (key.key() == Input.Key.LEFT || key.key() == Input.Key.RIGHT) {
                grids.step(key.key() == Input.Key.LEFT ? -1 : 1, state);
                return true;
            }
            if (key.key() == Input.Key.BACKSPACE || key.key() == Input.Key.DELETE) {
                return true;
            }
        }
        boolean taken = list.on(input, state);
        // Whoever chooses by Enter wants the layout, and not the panel.
        if (taken && !panel.hasKeyboard()) {
            panel.close();
        }
        return taken;
    }

    @Override
    public void draw(Rect area, ScreenState state, Canvas canvas) {
        follow(state);
        Look look = canvas.look;
        int top = area.y() + look.px(FIELD + GAP);
        canvas.add(search.draw(
                new Rect(area.x(), area.y(), area.width(), look.px(FIELD)),
                state.words().get("views.search"),
                panel.hasKeyboard(),
                look));
        boolean withGrids =
                area.bottom() - heightOfFoot(area, true, state) - top >= look.px(FEWEST_ROWS * LayoutRows.HEIGHT);
        int foot = Math.max(top + look.px(LayoutRows.HEIGHT), area.bottom() - heightOfFoot(area, withGrids, state));
        list.draw(
                new Rect(area.x(), top, area.width(), foot - top),
                state.words().get("views.none_found"),
                state,
                canvas);
        drawFoot(below(foot, area), withGrids, state, canvas);
    }

    /** It follows from the words, so the foot is first drawn where nobody sees it. */
    private int heightOfFoot(Rect area, boolean withGrids, ScreenState state) {
        return drawFoot(area, withGrids, state, new Canvas(state.look(), state, null, new Sketch())) - area.y();
    }

    private static Rect below(int y, Rect area) {
        return new Rect(area.x(), y, area.width(), area.height());
    }

    /** Returns where it ends, like the next two. */
    private int drawFoot(Rect area, boolean withGrids, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Words words = state.words();
        int y = drawRule(below(drawTour(area, state, canvas), area), canvas);
        boolean changed = state.view().changed();
        canvas.write(
                new Rect(area.x(), y, area.width(), look.lineHeight(look.bold())),
                LayoutNames.shown(state.view().layout(), words),
                look.bold(),
                Theme.TEXT);
        y += look.lineHeight(look.bold());
        y = withGrids ? grids.draw(below(y + look.px(GAP), area), state, canvas) : y;
        // Both lines get the room of the longer, so that nothing moves under the pointer when the layout changes.
        String hint = words.get("views.layout.hint");
        String warning = words.get("views.layout.changed");
        canvas.paragraph(
                below(y + look.px(GAP), area),
                changed ? warning : hint,
                look.small(),
                changed ? Theme.ALERT : Theme.QUIET_TEXT);
        y += look.px(2 * GAP)
                + look.lineHeight(look.small())
                        * Math.max(
                                look.lines(hint, look.small(), area.width()).size(),
                                look.lines(warning, look.small(), area.width()).size());
        SaveSubject layout = SaveSubject.layout(state);
        Button save = Button.of(words.get("views.layout.save"), () -> popups.save(layout));
        List<Button> buttons = changed
                ? List.of(
                        save.on(Theme.ACCENT, Theme.BACKGROUND),
                        Button.of(words.get("views.revert"), () -> out.accept(layout.revert())))
                : List.of(save);
        return canvas.flow(buttons, below(y, area), look.px(BUTTON));
    }

    private int drawTour(Rect area, ScreenState state, Canvas canvas) {
        Tour tour = state.view().choices().tour();
        if (tour == null) {
            return area.y();
        }
        Look look = canvas.look;
        Words words = state.words();
        boolean touring = state.view().isTouring();
        String line = words.get("views.tour", "count", tour.layouts().size(), "every", words.duration(tour.every()));
        int y = canvas.paragraph(below(drawRule(area, canvas), area), line, look.small(), Theme.TEXT);
        List<Button> buttons = List.of(
                Button.of(words.get(touring ? "views.tour.pause" : "views.tour.start"), () -> out.run(Shortcut.TOUR)),
                Button.of(words.get("views.tour.previous"), () -> out.run(Shortcut.PREVIOUS_LAYOUT)),
                Button.of(words.get("views.tour.next"), () -> out.run(Shortcut.NEXT_LAYOUT)));
        return canvas.flow(buttons, below(y + look.px(GAP), area), look.px(BUTTON));
    }

    private static int drawRule(Rect area, Canvas canvas) {
        Look look = canvas.look;
        canvas.add(
                new Shape.Box(new Rect(area.x(), area.y() + look.px(GAP), area.width(), look.px(1)), 0, Theme.UNLIT));
        return area.y() + look.px(2 * GAP + 1);
    }
}
