package dev.camwall.client.ui.popup;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Guard;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShiftState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.model.Secret;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;

/** Signs a guard in or out. It stays open until the password is found right, or a second try would be typed into the shortcuts. */
final class SignInDialog implements Popup {
    /** What can have the focus. */
    private enum Part {
        NAME,
        PASSWORD,
        SIGN_IN,
        SIGN_OUT
    }

    /** More than any password has, so that none is cut to fit. */
    private static final int MOST_IN_A_PASSWORD = 128;

    private static final int WIDTH = 560;
    private static final int MARGIN = 16;
    private static final int LINE = 26;
    private static final int FIELD = 38;
    private static final int GAP = 8;

    private final Actions out;
    private final Runnable close;
    private final TextField name = new TextField(Names.MAX_LENGTH);
    private final TextField password = TextField.hidden(MOST_IN_A_PASSWORD);
    private Part focus = Part.NAME;
    private boolean sent;
    /** In English, as refusals are. */
    private String problem = "";

    SignInDialog(Actions out, Runnable close) {
        this.out = out;
        this.close = close;
    }

    @Override
    public boolean takesText() {
        return true;
    }

    private static List<Part> partsOf(ShiftState shift) {
        List<Part> parts = new ArrayList<>(List.of(Part.values()));
        parts.removeIf(part ->
                part == Part.PASSWORD ? !shift.needsPassword() : part == Part.SIGN_OUT && shift.guard() == null);
        return parts;
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        ShiftState shift = state.shift();
        follow(shift);
        if (sent) {
            return;
        }
        if (focus == Part.NAME ? name.on(input) : focus == Part.PASSWORD && password.on(input)) {
            problem = "";
        }
        if (input instanceof Input.Pressed pressed) {
            switch (pressed.key()) {
                case TAB -> moveFocus(pressed.shift() ? -1 : 1, shift);
                case DOWN -> moveFocus(1, shift);
                case UP -> moveFocus(-1, shift);
                case ENTER -> {
                    if (!pressed.repeat()) {
                        (focus == Part.SIGN_OUT ? signOut(shift) : signIn(shift)).run();
                    }
                }
                default -> {}
            }
        }
    }

    private void moveFocus(int by, ShiftState shift) {
        List<Part> parts = partsOf(shift);
        focus = parts.get(Math.floorMod(parts.indexOf(focus) + by, parts.size()));
    }

    /** An empty field takes the focus, and costs no guess. */
    private Runnable signIn(ShiftState shift) {
        return () -> {
            if (sent || shift.checking()) {
                return;
            }
            if (name.text().isBlank()) {
                focus = Part.NAME;
                problem = "type your name";
            } else if (shift.needsPassword() && password.text().isEmpty()) {
                focus = Part.PASSWORD;
            } else {
                Secret typed = new Secret(password.text());
                password.set("");
                sent = true;
                out.accept(new Command.BeginShift(name.text(), typed));
                follow(out.latest().get().shift());
            }
        };
    }

    private Runnable signOut(ShiftState shift) {
        Guard guard = shift.guard();
        return () -> {
            if (guard != null) {
                close.run();
                out.accept(new Command.EndShift(guard.shift()));
            }
        };
    }

    private void follow(ShiftState shift) {
        if (!partsOf(shift).contains(focus)) {
            focus = Part.NAME;
        }
        if (sent && !shift.checking()) {
            String why = shift.refusal();
            if (why.isEmpty()) {
                close.run();
            } else {
                sent = false;
                problem = why;
                focus = shift.needsPassword() ? Part.PASSWORD : Part.NAME;
            }
        }
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        ShiftState shift = state.shift();
        follow(shift);
        if (sent && !shift.checking()) {
            return;
        }
        Look look = state.look();
        Words words = state.words();
        Rect screen = state.screen();
        int width = Math.min(screen.width(), look.px(WIDTH));
        int height = look.px(2 * MARGIN + 3 * LINE + (shift.needsPassword() ? 3 : 2) * (FIELD + GAP) - GAP);
        Rect area = new Rect((screen.width() - width) / 2, Math.max(state.top(), screen.height() / 8), width, height)
                .keptIn(screen);
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        canvas.sheet(area);
        Rect inside = area.inset(look.px(MARGIN), look.px(MARGIN));
        Rect row = new Rect(inside.x(), inside.y(), inside.width(), look.px(LINE));
        canvas.write(
                row,
                words.get(shift.guard() == null ? "wall.sign_in.title" : "wall.sign_in.take_over"),
                look.bold(),
                Theme.TEXT);
        row = below(row, 0, LINE, look);
        canvas.write(row, whoIsOn(state), look.small(), Theme.QUIET_TEXT);
        row = below(row, GAP, FIELD, look);
        drawField(Part.NAME, name, words.get("wall.sign_in.name"), row, canvas);
        if (shift.needsPassword()) {
            row = below(row, GAP, FIELD, look);
            drawField(Part.PASSWORD, password, words.get("wall.sign_in.password"), row, canvas);
        }
        row = below(row, 0, LINE, look);
        canvas.write(
                row,
                shift.checking() ? words.get("wall.sign_in.checking") : words.capitalised(words.translate(problem)),
                look.small(),
                shift.checking() ? Theme.QUIET_TEXT : Theme.ALERT);
        drawButtons(shift, below(row, 0, FIELD, look), canvas, words);
        canvas.finish();
    }

    private static Rect below(Rect row, int gap, int height, Look look) {
        return new Rect(row.x(), row.bottom() + look.px(gap), row.width(), look.px(height));
    }

    private static String whoIsOn(ScreenState state) {
        Guard guard = state.shift().guard();
        return guard == null
                ? state.words().get("wall.sign_in.why")
                : state.words().get("wall.sign_in.on_shift", "name", guard.name(), "time", state.when(guard.since()));
    }

    private void drawField(Part part, TextField field, String hint, Rect area, Canvas canvas) {
        drawFocus(part, area, canvas);
        canvas.add(field.draw(area, hint, focus == part, canvas.look));
        canvas.onClick(area, () -> focus = part);
    }

    private void drawButtons(ShiftState shift, Rect row, Canvas canvas, Words words) {
        Look look = canvas.look;
        int width = (row.width() - 2 * look.px(GAP)) / 3;
        Rect left = new Rect(row.x(), row.y(), width, row.height());
        Rect middle = new Rect(left.right() + look.px(GAP), row.y(), width, row.height());
        Rect right = new Rect(row.right() - width, row.y(), width, row.height());
        drawFocus(Part.SIGN_IN, left, canvas);
        canvas.button(
                Button.of(words.get("wall.sign_in.in"), 0, "", signIn(shift)).on(Theme.ACCENT, Theme.BACKGROUND), left);
        if (shift.guard() != null) {
            drawFocus(Part.SIGN_OUT, middle, canvas);
            canvas.button(
                    Button.of(words.get("wall.sign_in.out"), 0, "", signOut(shift))
                            .on(Theme.HIGHLIGHT, Theme.TEXT),
                    middle);
        }
        canvas.button(Button.of(words.get("wall.sign_in.cancel"), 0, "", close).on(Theme.HIGHLIGHT, Theme.TEXT), right);
    }

    private void drawFocus(Part part, Rect area, Canvas canvas) {
        Look look = canvas.look;
        if (focus == part) {
            canvas.add(new Shape.Box(area.inset(-look.px(2), -look.px(2)), look.px(7), Theme.TEXT));
        }
    }
}
