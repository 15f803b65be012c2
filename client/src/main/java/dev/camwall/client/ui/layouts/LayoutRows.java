package dev.camwall.client.ui.layouts;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.LayoutNames;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.ui.popup.SaveSubject;
import dev.camwall.client.view.LayoutChoices;
import dev.camwall.config.model.Layout;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The rows of the layouts tab: first the effects and markers that are not saved, and then the layouts. */
final class LayoutRows implements ListView.Rows<LayoutRows.Row> {
    static final int HEIGHT = 46;

    /** One line of the list. */
    sealed interface Row {
        String words();

        /** The same in every language, for a layout. */
        default String key() {
            return words();
        }
    }

    /** The index is its place among all layouts. */
    record OfLayout(Layout layout, int index, String words) implements Row {
        @Override
        public String key() {
            return layout.name();
        }
    }

    record Unsaved(String words, Function<ScreenState, SaveSubject> subject) implements Row {}

    private static final int PICTURE = 52;
    private static final int DIGIT = 24;
    private static final int DIGITS = 10;

    private final Popups popups;
    private final Actions out;
    private final Runnable onShown;

    LayoutRows(Popups popups, Actions out, Runnable onShown) {
        this.popups = popups;
        this.out = out;
        this.onShown = onShown;
    }

    static List<Row> allOf(ScreenState state) {
        List<Row> rows = new ArrayList<>();
        int moves = state.positions().moves().size();
        if (moves > 0) {
            rows.add(new Unsaved(state.words().get("views.unsaved.markers", "count", moves), SaveSubject::markers));
        }
        for (String camera : state.pictures().tunedCameras()) {
            rows.add(new Unsaved(
                    state.words().get("views.effects.title", "camera", camera),
                    now -> SaveSubject.effects(camera, now)));
        }
        List<Layout> layouts = state.view().choices().filed();
        for (int i = 0; i < layouts.size(); i++) {
            rows.add(new OfLayout(
                    layouts.get(i), i, LayoutNames.shown(layouts.get(i).name(), state.words())));
        }
        return rows;
    }

    @Override
    public void choose(Row row, ScreenState state) {
        if (row instanceof Unsaved unsaved) {
            popups.save(unsaved.subject.apply(state));
        } else {
            out.accept(Command.Show.layout(state.number(), row.key()));
            onShown.run();
        }
    }

    @Override
    public void draw(Row row, Rect area, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Rect inside = area.inset(look.px(8), look.px(3));
        if (row instanceof OfLayout layout) {
            drawLayout(layout, inside, state, canvas);
        } else if (row instanceof Unsaved unsaved) {
            List<Button> revert = List.of(Button.of(
                    state.words().get("views.revert"),
                    () -> out.accept(unsaved.subject.apply(state).revert())));
            int width = inside.width() - Button.widthOf(revert, look);
            drawLines(
                    new Rect(inside.x(), inside.y(), width, inside.height()),
                    row.words(),
                    Theme.TEXT,
                    state.words().get("views.unsaved"),
                    Theme.ALERT,
                    canvas);
            canvas.row(revert, inside.x() + width, inside);
        }
    }

    private static void drawLayout(OfLayout row, Rect area, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        LayoutChoices choices = state.view().choices();
        boolean present = row.key().equals(state.view().layout());
        Layout layout = present ? choices.present() : row.layout;
        int ink = present ? Theme.ACCENT : Theme.QUIET_TEXT;
        GridPicker.drawPicture(
                layout,
                new Rect(area.x(), area.y(), look.px(PICTURE), area.height()).inset(0, look.px(4)),
                tile -> tile.content().equals(Layout.Content.EMPTY) ? Theme.BACKGROUND : ink,
                canvas);
        boolean changed = choices.changed().contains(row.key());
        long cameras = layout.contents().stream()
                .flatMap(content -> content.cameras().stream())
                .distinct()
                .count();
        boolean tours = choices.tour() != null && choices.tour().layouts().contains(row.key());
        String detail = changed
                ? state.words().get("views.layout.changed")
                : state.words().get(tours ? "views.layout.cameras_in_tour" : "views.layout.cameras", "count", cameras);
        int left = area.x() + look.px(PICTURE + 10);
        Rect digit = new Rect(area.right() - look.px(DIGIT), area.y(), look.px(DIGIT), area.height());
        drawLines(
                new Rect(left, area.y(), digit.x() - left, area.height()),
                row.words(),
                present ? Theme.ACCENT : Theme.TEXT,
                detail,
                changed ? Theme.ALERT : Theme.QUIET_TEXT,
                canvas);
        if (row.index < DIGITS) {
            canvas.add(new Shape.Text(
                    digit,
                    String.valueOf((row.index + 1) % DIGITS),
                    look.small(),
                    Shape.Align.RIGHT,
                    Theme.QUIET_TEXT));
        }
    }

    private static void drawLines(Rect area, String first, int ink, String second, int secondInk, Canvas canvas) {
        int split = canvas.look.lineHeight(canvas.look.text());
        canvas.write(new Rect(area.x(), area.y(), area.width(), split), first, canvas.look.text(), ink);
        canvas.write(
                new Rect(area.x(), area.y() + split, area.width(), area.height() - split),
                second,
                canvas.look.small(),
                secondInk);
    }
}
