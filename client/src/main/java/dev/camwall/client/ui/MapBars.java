package dev.camwall.client.ui;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.navigate.ViewChoices;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.ui.popup.SaveSubject;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The buttons on a map tile: its floors along the bottom, and along the top its views or the tools that move markers. */
record MapBars(Pointer pointer, Popups popups, Consumer<Command> out) {
    private record Button(String words, int ink, boolean on, Runnable onClick) {}

    private static final int HEIGHT = 32;
    private static final int MARGIN = 6;

    void draw(ShownTile tile, boolean hovered, ScreenState state, Sketch sketch) {
        MapView map = tile.mapView();
        Look look = state.look();
        Rect room = tile.bounds().inset(look.px(MARGIN), look.px(MARGIN));
        if (map == null || room.height() < look.px(3 * HEIGHT)) {
            return;
        }
        Rect top = new Rect(room.x(), Math.max(room.y(), state.top() + look.px(MARGIN)), room.width(), look.px(HEIGHT));
        Rect bottom = new Rect(room.x(), room.bottom() - top.height(), room.width(), top.height());
        drawRow(floors(tile, map, bottom.width(), state), bottom, Shape.Align.LEFT, state, sketch);
        if (map.editing()) {
            drawRow(tools(tile, map, state), top, Shape.Align.RIGHT, state, sketch);
        } else if (hovered) {
            List<Button> views = ViewChoices.views(tile, state.words()).stream()
                    .map(view -> new Button(view.words(), Theme.TEXT, view.present(), () -> out.accept(view.command())))
                    .toList();
            drawRow(views, top, Shape.Align.RIGHT, state, sketch);
        }
    }

    /** Where they do not all fit, one button opens their list. */
    private List<Button> floors(ShownTile tile, MapView map, int width, ScreenState state) {
        List<Button> all = ViewChoices.floors(tile, state).stream()
                .map(floor -> marked(
                        floor.words(),
                        List.of(floor.words()),
                        floor.present(),
                        state,
                        () -> out.accept(floor.command())))
                .toList();
        return widthOf(all, state.look()) <= width
                ? all
                : List.of(marked(
                        map.floor() + " ▾", state.positions().floors(), true, state, () -> popups.floors(state, tile)));
    }

    /** Trouble on a floor that is not shown must not go unseen. */
    private static Button marked(String words, List<String> floors, boolean on, ScreenState state, Runnable onClick) {
        Predicate<String> isThere = camera ->
                state.positions().floorOf(camera).filter(floors::contains).isPresent();
        if (state.alarms().open().stream().map(Alarm::camera).anyMatch(isThere)) {
            return new Button("● " + words, Theme.ALARM, on, onClick);
        }
        boolean down = state.cameras().stream()
                .anyMatch(camera -> (camera.countsAsDown() || camera.attention().tampered() != null)
                        && isThere.test(camera.name()));
        return new Button(down ? "⚠ " + words : words, down ? Theme.ALERT : Theme.TEXT, on, onClick);
    }

    private List<Button> tools(ShownTile tile, MapView map, ScreenState state) {
        List<Button> tools = new ArrayList<>();
        tools.add(new Button(
                state.words().get("views.map.add"),
                Theme.TEXT,
                false,
                () -> popups.place(state, tile, tile.middleX(), tile.middleY())));
        if (!state.positions().moves().isEmpty()) {
            SaveSubject markers = SaveSubject.markers(state);
            tools.add(new Button(state.words().get("views.ask_save"), Theme.ALERT, false, () -> popups.save(markers)));
            tools.add(new Button(
                    state.words().get("views.revert"), Theme.TEXT, false, () -> out.accept(markers.revert())));
        }
        tools.add(new Button(
                state.words().get("views.map.done"),
                Theme.TEXT,
                true,
                () -> out.accept(new Command.SetMap(tile.id(), map.editing(false)))));
        return tools;
    }

    private static int widthOf(List<Button> buttons, Look look) {
        return buttons.stream().mapToInt(button -> widthOf(button, look)).sum();
    }

    private static int widthOf(Button button, Look look) {
        return look.px(20) + look.width(button.words, look.small());
    }

    /** In a narrow tile the buttons share what room there is. */
    private void drawRow(List<Button> buttons, Rect row, Shape.Align align, ScreenState state, Sketch sketch) {
        Look look = state.look();
        int wanted = widthOf(buttons, look);
        int width = Math.min(wanted, row.width());
        int x = align == Shape.Align.LEFT ? row.x() : row.right() - width;
        List<Shape> shapes = new ArrayList<>(
                List.of(new Shape.Box(new Rect(x, row.y(), width, row.height()), look.px(6), Look.GLASS)));
        for (Button button : buttons) {
            Rect area = new Rect(x, row.y(), widthOf(button, look) * width / wanted, row.height());
            boolean alarmed = button.ink == Theme.ALARM;
            if (alarmed || button.on || (pointer.isOn(area) && pointer.isInUse(state.nowNanos()))) {
                shapes.add(new Shape.Box(area, look.px(6), alarmed ? Theme.ALARM : Theme.HIGHLIGHT));
            }
            if (button.on) {
                shapes.add(new Shape.Box(
                        new Rect(x, area.bottom() - look.px(2), area.width(), look.px(2)).inset(look.px(6), 0),
                        0,
                        alarmed ? Theme.TEXT : Theme.ACCENT));
            }
            shapes.add(new Shape.Text(
                    area, button.words, look.small(), Shape.Align.CENTRE, alarmed ? Theme.TEXT : button.ink));
            sketch.onClick(area, button.onClick);
            x = area.right();
        }
        sketch.add(shapes);
    }
}
