package dev.camwall.client.ui.popup;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Recipe;
import dev.camwall.client.picture.Treatments;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Switches and tunes one camera's effects while its tile shows the result. It keeps to the side away from the tile. */
final class PicturePanel implements Popup {
    private static final int WIDTH = 310;
    private static final int ROW_HEIGHT = 26;
    private static final int HEAD_HEIGHT = 40;
    private static final int FOOT_HEIGHT = 30;
    private static final int MARGIN = 8;
    private static final int STEPS_WITH_SHIFT = 5;
    private static final int ROWS_FOR_A_NOTCH = 3;

    private final String camera;
    private final boolean onTheLeft;
    private final Consumer<Command> out;
    private final Runnable close;
    private int current;
    private int first;
    private boolean dragging;

    PicturePanel(String camera, boolean onTheLeft, Consumer<Command> out, Runnable close) {
        this.camera = camera;
        this.onTheLeft = onTheLeft;
        this.out = out;
        this.close = close;
    }

    /** None once a reload has taken the camera away. */
    private List<Dial> dials(ScreenState screenState) {
        Treatments treatments = screenState.treatments();
        List<Dial> dials = treatments.knows(camera)
                ? Dial.allOf(treatments.recipe(camera), () -> treatments.filedRecipe(camera))
                : List.of();
        int rows = rows(screenState, dials.size());
        current = Math.max(0, Math.min(dials.size() - 1, current));
        first = Math.max(Math.max(0, current - rows + 1), Math.min(Math.min(first, current), dials.size() - rows));
        return dials;
    }

    @Override
    public void on(Input input, ScreenState screenState, Pointer pointer) {
        List<Dial> dials = dials(screenState);
        if (dials.isEmpty()) {
            return;
        }
        if (input instanceof Input.Pressed pressed) {
            dragging = false;
            press(pressed, dials);
        } else if (input instanceof Input.Typed typed && !typed.repeat()) {
            type(typed, dials.get(current), screenState);
        } else if (input instanceof Input.Scrolled wheel && !dragging) {
            int rows = rows(screenState, dials.size());
            first = Math.max(
                    0, Math.min(dials.size() - rows, first - (int) Math.signum(wheel.notches()) * ROWS_FOR_A_NOTCH));
            current = Math.max(first, Math.min(first + rows - 1, current));
        } else if (input instanceof Input.Moved && dragging) {
            turn(dials.get(current), track(screenState, rowArea(screenState, dials.size(), 0)), pointer);
        } else if (input instanceof Input.Moved) {
            IntStream.range(0, rows(screenState, dials.size()))
                    .filter(row -> pointer.isOn(rowArea(screenState, dials.size(), row)))
                    .forEach(row -> current = first + row);
        }
    }

    private void press(Input.Pressed pressed, List<Dial> dials) {
        Dial dial = dials.get(current);
        int steps = pressed.shift() ? STEPS_WITH_SHIFT : 1;
        switch (pressed.key()) {
            case UP -> current = Math.floorMod(current - 1, dials.size());
            case DOWN -> current = (current + 1) % dials.size();
            case LEFT -> use(dial.stepped().apply(-steps));
            case RIGHT -> use(dial.stepped().apply(steps));
            case ENTER -> {
                if (!pressed.repeat()) {
                    use(dial.stepped().apply(0));
                }
            }
            default -> {}
        }
    }

    private void type(Input.Typed typed, Dial dial, ScreenState screenState) {
        switch (typed.codePoint() > 'z' ? typed.onUsKeyboard() : Character.toLowerCase(typed.codePoint())) {
            case ' ' -> use(dial.stepped().apply(0));
            case 'o' -> use(screenState.treatments().recipe(camera).toggled());
            case 'x' -> close.run();
            default -> {}
        }
    }

    @Override
    public void letGo() {
        dragging = false;
    }

    private void turn(Dial dial, Rect track, Pointer pointer) {
        use(dial.turned().apply((double) (pointer.x - track.x()) / Math.max(1, track.width())));
    }

    private void use(Recipe recipe) {
        out.accept(new Command.SetEffects(camera, recipe));
    }

    private static int rows(ScreenState screenState, int count) {
        Look look = screenState.look();
        int room = screenState.screen().height() - screenState.top() - look.px(HEAD_HEIGHT + FOOT_HEIGHT + 2 * MARGIN);
        return Math.min(count, Math.max(1, room / look.px(ROW_HEIGHT)));
    }

    private Rect area(ScreenState screenState, int count) {
        Look look = screenState.look();
        return new Rect(
                        onTheLeft ? look.px(MARGIN) : screenState.screen().width() - look.px(WIDTH + MARGIN),
                        screenState.top() + look.px(MARGIN),
                        look.px(WIDTH),
                        look.px(HEAD_HEIGHT + FOOT_HEIGHT) + rows(screenState, count) * look.px(ROW_HEIGHT))
                .keptIn(screenState.screen());
    }

    private Rect rowArea(ScreenState screenState, int count, int row) {
        Look look = screenState.look();
        Rect area = area(screenState, count);
        return new Rect(
                        area.x(),
                        area.y() + look.px(HEAD_HEIGHT) + row * look.px(ROW_HEIGHT),
                        area.width(),
                        look.px(ROW_HEIGHT))
                .inset(look.px(6), 0);
    }

    private static Rect track(ScreenState screenState, Rect row) {
        return new Rect(
                row.x() + screenState.look().px(120),
                row.y(),
                screenState.look().px(120),
                row.height());
    }

    @Override
    public void draw(ScreenState screenState, Pointer pointer, Sketch sketch) {
        List<Dial> dials = dials(screenState);
        if (dials.isEmpty()) {
            close.run();
            return;
        }
        Look look = screenState.look();
        Rect area = area(screenState, dials.size());
        int rows = rows(screenState, dials.size());
        List<Shape> shapes = new ArrayList<>(look.sheet(area));
        sketch.onClick(area, () -> {});
        Rect head = new Rect(area.x(), area.y(), area.width(), look.px(HEAD_HEIGHT)).inset(look.px(16), 0);
        shapes.add(new Shape.Text(head, "Effects: " + camera, look.bold(), Shape.Align.LEFT, Theme.TEXT));
        for (int row = 0; row < rows; row++) {
            int index = first + row;
            Dial dial = dials.get(index);
            Rect place = rowArea(screenState, dials.size(), row);
            if (index == current) {
                shapes.add(new Shape.Box(place, look.px(5), Theme.HIGHLIGHT));
            }
            Rect track = track(screenState, place);
            DialArtist.draw(dial, place.inset(look.px(10), 0), track, look, shapes);
            boolean slides = dial.kind() == Dial.Kind.SLIDER;
            sketch.onClick(slides ? track.inset(-look.px(8), 0) : place, () -> {
                current = index;
                dragging = slides;
                turn(dial, track, pointer);
            });
        }
        String hint = screenState.treatments().recipe(camera).bypassed()
                ? "Showing the original. O goes back."
                : (first + rows < dials.size() ? "↓ more" : "↑ ↓ choose") + "    ← → change    O original";
        shapes.add(new Shape.Text(
                new Rect(head.x(), area.bottom() - look.px(FOOT_HEIGHT), head.width(), look.px(FOOT_HEIGHT)),
                hint,
                look.small(),
                Shape.Align.LEFT,
                Theme.QUIET_TEXT));
        sketch.add(shapes);
    }
}
