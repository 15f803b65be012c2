package dev.camwall.client.ui.layouts;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.config.model.GridShape;
import dev.camwall.config.model.Layout;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The grids that an operator can give a layout, as small pictures of them. */
final class GridPicker {
    private static final List<GridShape> OFFERED = Stream.concat(
                    Stream.of("1x1", "2x1", "2x2", "3x2", "3x3", "4x3", "4x4", "5x5", "6x6")
                            .map(name -> GridShape.named(name).orElseThrow()),
                    GridShape.PRESETS.stream())
            .toList();
    private static final List<Layout> EMPTY =
            OFFERED.stream().map(grid -> grid.filled(grid.name(), List.of())).toList();
    private static final int IN_A_ROW = 7;
    private static final int HEIGHT = 50;
    private static final int LABEL = 18;

    private final Consumer<Command> out;

    GridPicker(Consumer<Command> out) {
        this.out = out;
    }

    /** -1 for a grid that is not offered, or that has spans. */
    private static int presentIn(ScreenState state) {
        Layout present = state.view().choices().present();
        boolean spans =
                !present.preset() && present.places().stream().anyMatch(place -> place.columns() * place.rows() > 1);
        return spans ? -1 : OFFERED.indexOf(GridShape.of(present));
    }

    /** To the next grid or the one before. */
    void step(int by, ScreenState state) {
        choose(Math.max(0, Math.min(OFFERED.size() - 1, presentIn(state) + by)), state);
    }

    private void choose(int index, ScreenState state) {
        if (index != presentIn(state)) {
            out.accept(new Command.SetGrid(
                    state.number(), state.view().layout(), OFFERED.get(index).name()));
        }
    }

    /** Returns where it ends. */
    int draw(Rect area, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        int width = area.width() / IN_A_ROW;
        int present = presentIn(state);
        Rect cell = area;
        for (int i = 0; i < OFFERED.size(); i++) {
            int index = i;
            cell = new Rect(
                    area.x() + i % IN_A_ROW * width, area.y() + i / IN_A_ROW * look.px(HEIGHT), width, look.px(HEIGHT));
            canvas.button(
                    Button.of("", 0, "", () -> choose(index, state)).on(i == present ? Theme.HIGHLIGHT : 0, Theme.TEXT),
                    cell);
            int ink = i == present ? Theme.ACCENT : Theme.QUIET_TEXT;
            Rect label = new Rect(cell.x(), cell.bottom() - look.px(LABEL + 2), width, look.px(LABEL));
            Rect picture = new Rect(cell.x(), cell.y() + look.px(5), width, label.y() - cell.y() - look.px(5));
            drawPicture(EMPTY.get(i), picture.inset(look.px(7), 0), tile -> ink, canvas);
            canvas.add(new Shape.Text(
                    label, OFFERED.get(i).name().replace('x', '×'), look.small(), Shape.Align.CENTRE, ink));
        }
        return cell.bottom();
    }

    /** A grid whose cells would be too small to see is one box. */
    static void drawPicture(Layout layout, Rect area, ToIntFunction<Layout.Tile> ink, Canvas canvas) {
        int gap = Math.max(1, canvas.look.px(1));
        if (area.height() < 3 * gap * layout.rows() || area.width() < 3 * gap * layout.columns()) {
            canvas.add(new Shape.Box(area, 0, ink.applyAsInt(layout.tiles().get(0))));
            return;
        }
        for (Layout.Tile tile : layout.tiles()) {
            Layout.Place place = tile.place();
            int left = area.width() * place.column() / layout.columns();
            int right = area.width() * (place.column() + place.columns()) / layout.columns();
            int top = area.height() * place.row() / layout.rows();
            int bottom = area.height() * (place.row() + place.rows()) / layout.rows();
            Rect box = new Rect(area.x() + left, area.y() + top, right - left - gap, bottom - top - gap);
            canvas.add(new Shape.Box(box, 0, ink.applyAsInt(tile)));
        }
    }
}
