package dev.camwall.client.ui.popup;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.EffectSettings;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.KeyMeaning;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Switches and tunes one camera's effects while its tile shows the result. It keeps to the side away from the tile. */
final class PicturePanel implements Popup {
    private static final int WIDTH = 380;
    private static final int ROW_HEIGHT = 32;
    private static final int HEAD_HEIGHT = 40;
    private static final int FOOT_HEIGHT = 76;
    private static final int BUTTON = 36;
    private static final int TRACK = 120;
    private static final int READING = 58;
    private static final int MARGIN = 8;
    private static final int STEPS_WITH_SHIFT = 5;

    private final String camera;
    private final boolean onTheLeft;
    private final Consumer<Command> out;
    private final Popups popups;
    private final ListCursor cursor = new ListCursor();
    private boolean dragging;

    PicturePanel(String camera, boolean onTheLeft, Consumer<Command> out, Popups popups) {
        this.camera = camera;
        this.onTheLeft = onTheLeft;
        this.out = out;
        this.popups = popups;
    }

    /** None once a reload has taken the camera away. */
    private List<EffectControl> controls(ScreenState state) {
        PictureSettings pictures = state.pictures();
        List<EffectControl> controls =
                pictures.knows(camera) ? EffectControl.allOf(pictures.settings(camera), state.words()) : List.of();
        cursor.moveTo(cursor.current, controls.size(), rows(state, controls.size()));
        return controls;
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        List<EffectControl> controls = controls(state);
        if (controls.isEmpty()) {
            return;
        }
        if (input instanceof Input.Pressed pressed) {
            dragging = false;
            press(pressed, controls, state);
        } else if (input instanceof Input.Typed typed && !typed.repeat()) {
            type(typed, controls.get(cursor.current), state);
        } else if (input instanceof Input.Moved && dragging) {
            turn(controls.get(cursor.current), track(state, rowArea(state, controls.size(), 0)), pointer);
        } else if (!dragging) {
            int count = controls.size();
            cursor.follow(input, pointer, count, rows(state, count), row -> rowArea(state, count, row));
        }
    }

    private void press(Input.Pressed pressed, List<EffectControl> controls, ScreenState state) {
        EffectControl control = controls.get(cursor.current);
        int steps = pressed.shift() ? STEPS_WITH_SHIFT : 1;
        switch (pressed.key()) {
            case UP -> cursor.current = Math.floorMod(cursor.current - 1, controls.size());
            case DOWN -> cursor.current = (cursor.current + 1) % controls.size();
            case LEFT -> use(control.stepped().apply(-steps));
            case RIGHT -> use(control.stepped().apply(steps));
            case HOME -> use(state.pictures().filedSettings(camera));
            case ENTER -> {
                if (!pressed.repeat()) {
                    use(control.stepped().apply(0));
                }
            }
            default -> {}
        }
    }

    private void type(Input.Typed typed, EffectControl control, ScreenState state) {
        switch (KeyMeaning.of(typed)) {
            case ' ' -> use(control.stepped().apply(0));
            case 'o' -> use(state.pictures().settings(camera).toggled());
            case 'y' -> popups.save(SaveSubject.effects(camera, state));
            case 'x' -> popups.close();
            default -> {}
        }
    }

    @Override
    public void letGo() {
        dragging = false;
    }

    private void turn(EffectControl control, Rect track, Pointer pointer) {
        use(control.turned().apply((double) (pointer.x - track.x()) / Math.max(1, track.width())));
    }

    private void use(EffectSettings settings) {
        out.accept(new Command.SetEffects(camera, settings));
    }

    private static int rows(ScreenState state, int count) {
        Look look = state.look();
        int room = state.room().bottom() - state.top() - look.px(HEAD_HEIGHT + FOOT_HEIGHT + 2 * MARGIN);
        return Math.min(count, Math.max(1, room / look.px(ROW_HEIGHT)));
    }

    private Rect area(ScreenState state, int count) {
        Look look = state.look();
        return new Rect(
                        onTheLeft
                                ? state.room().x() + look.px(MARGIN)
                                : state.screen().width() - look.px(WIDTH + MARGIN),
                        state.top() + look.px(MARGIN),
                        look.px(WIDTH),
                        look.px(HEAD_HEIGHT + FOOT_HEIGHT) + rows(state, count) * look.px(ROW_HEIGHT))
                .keptIn(state.screen());
    }

    private Rect rowArea(ScreenState state, int count, int row) {
        Look look = state.look();
        Rect area = area(state, count);
        return new Rect(
                        area.x(),
                        area.y() + look.px(HEAD_HEIGHT) + row * look.px(ROW_HEIGHT),
                        area.width(),
                        look.px(ROW_HEIGHT))
                .inset(look.px(6), 0);
    }

    private static Rect track(ScreenState state, Rect row) {
        return new Rect(
                row.right() - state.look().px(TRACK + READING),
                row.y(),
                state.look().px(TRACK),
                row.height());
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        List<EffectControl> controls = controls(state);
        if (controls.isEmpty()) {
            popups.close();
            return;
        }
        Look look = state.look();
        Rect area = area(state, controls.size());
        int rows = rows(state, controls.size());
        List<Shape> shapes = new ArrayList<>(look.sheet(area));
        sketch.onClick(area, () -> {});
        Rect head = new Rect(area.x(), area.y(), area.width(), look.px(HEAD_HEIGHT)).inset(look.px(16), 0);
        shapes.add(new Shape.Text(
                new Rect(head.x(), head.y(), head.width() - look.px(2 * BUTTON), head.height()),
                state.words().get("views.effects.title", "camera", camera),
                look.bold(),
                Shape.Align.LEFT,
                Theme.TEXT));
        for (int row = 0; row < rows; row++) {
            int index = cursor.first + row;
            EffectControl control = controls.get(index);
            Rect place = rowArea(state, controls.size(), row);
            if (index == cursor.current) {
                shapes.add(new Shape.Box(place, look.px(5), Theme.HIGHLIGHT));
            }
            Rect track = track(state, place);
            EffectControlPainter.draw(control, place.inset(look.px(10), 0), track, look, shapes);
            boolean slides = control.kind() == EffectControl.Kind.SLIDER;
            sketch.onClick(slides ? track.inset(-look.px(8), 0) : place, () -> {
                cursor.current = index;
                dragging = slides;
                turn(control, track, pointer);
            });
        }
        sketch.add(shapes);
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        if (rows < controls.size()) {
            drawPaging(head, controls.size(), rows, canvas);
        }
        drawFoot(
                new Rect(head.x(), area.bottom() - look.px(FOOT_HEIGHT), head.width(), look.px(FOOT_HEIGHT)),
                state,
                canvas);
        canvas.finish();
    }

    /** A finger has no wheel. */
    private void drawPaging(Rect head, int count, int rows, Canvas canvas) {
        List<Button> buttons = List.of(
                Button.of("↑", BUTTON, "", () -> cursor.moveTo(Math.max(0, cursor.first - rows), count, rows)),
                Button.of(
                        "↓",
                        BUTTON,
                        "",
                        () -> cursor.moveTo(Math.min(count - 1, cursor.first + 2 * rows - 1), count, rows)));
        canvas.row(buttons, head.right() - Button.widthOf(buttons, canvas.look), head.inset(0, canvas.look.px(2)));
    }

    private void drawFoot(Rect foot, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Words words = state.words();
        EffectSettings settings = state.pictures().settings(camera);
        boolean tuned = state.pictures().isTuned(camera);
        String line = words.get(
                settings.bypassed()
                        ? "views.effects.bypassed"
                        : tuned ? "views.effects.changed" : "views.effects.hint");
        Rect top = new Rect(foot.x(), foot.y(), foot.width(), foot.height() - look.px(BUTTON + MARGIN));
        canvas.write(top, line, look.small(), tuned ? Theme.ALERT : Theme.QUIET_TEXT);
        Button original = Button.of(words.get("views.effects.original"), () -> use(settings.toggled()));
        List<Button> buttons =
                new ArrayList<>(List.of(settings.bypassed() ? original.on(Theme.ACCENT, Theme.BACKGROUND) : original));
        if (tuned) {
            SaveSubject effects = SaveSubject.effects(camera, state);
            buttons.add(Button.of(words.get("views.ask_save"), () -> popups.save(effects)));
            buttons.add(Button.of(words.get("views.revert"), () -> out.accept(effects.revert())));
        }
        canvas.row(buttons, foot.x(), new Rect(foot.x(), top.bottom(), foot.width(), look.px(BUTTON)));
    }
}
