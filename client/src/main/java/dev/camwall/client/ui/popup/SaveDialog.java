package dev.camwall.client.ui.popup;

import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.LayoutNames;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Secret;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Asks before something is written to the file: for its name if it takes one, and for an admin's login if that is
 * needed. It stays open until the save has succeeded, and says why one has not.
 */
final class SaveDialog implements Popup {
    private static final int WIDTH = 480;
    private static final int MARGIN = 16;
    private static final int FIELD = 40;
    private static final int GAP = 8;
    /** More than any password has, so that none is cut to fit. */
    private static final int MOST_IN_A_PASSWORD = 128;

    private final SaveSubject subject;
    private final Object filedAtOpening;
    private final Actions out;
    private final Runnable close;
    private final TextField name = new TextField(Names.MAX_LENGTH);
    private final TextField admin = new TextField(Names.MAX_LENGTH);
    private final TextField password = TextField.hidden(MOST_IN_A_PASSWORD);
    private @Nullable TextField focus;
    private boolean sent;
    private String problem = "";

    SaveDialog(SaveSubject subject, Actions out, Runnable close) {
        this.subject = subject;
        this.out = out;
        this.close = close;
        filedAtOpening = subject.filed().apply(out.latest().get());
        Optional.ofNullable(subject.name()).ifPresent(name::offer);
    }

    @Override
    public boolean takesText() {
        return focus != null;
    }

    /** Why it cannot be saved whatever is typed, or empty. */
    private String barred(ScreenState state) {
        if (!state.save().barred().isEmpty()) {
            return refusal(state.save().barred(), state);
        }
        return sent || subject.filed().apply(state).equals(filedAtOpening)
                ? ""
                : state.words().get("views.save.outdated");
    }

    private static String refusal(String english, ScreenState state) {
        return state.words().get("views.save.refused", "why", state.words().translate(english));
    }

    private List<TextField> fields(ScreenState state) {
        List<TextField> fields = new ArrayList<>();
        if (barred(state).isEmpty()) {
            fields.addAll(subject.name() != null ? List.of(name) : List.of());
            fields.addAll(state.save().needsLogin() ? List.of(admin, password) : List.of());
        }
        return fields;
    }

    /** Returns whether it is still open. */
    private boolean follow(ScreenState state) {
        if (sent && !state.save().saving()) {
            if (state.save().refusal().isEmpty()) {
                close.run();
                return false;
            }
            sent = false;
            problem = refusal(state.save().refusal(), state);
            focus = password;
        }
        List<TextField> fields = fields(state);
        focus = fields.contains(focus) ? focus : fields.stream().findFirst().orElse(null);
        return true;
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        if (!follow(state) || sent) {
            return;
        }
        if (focus != null && focus.on(input)) {
            problem = "";
        }
        if (input instanceof Input.Pressed pressed) {
            switch (pressed.key()) {
                case TAB -> moveFocus(pressed.shift() ? -1 : 1, state);
                case DOWN -> moveFocus(1, state);
                case UP -> moveFocus(-1, state);
                case ENTER -> {
                    if (!pressed.repeat()) {
                        save(state);
                    }
                }
                default -> {}
            }
        }
    }

    private void moveFocus(int by, ScreenState state) {
        List<TextField> fields = fields(state);
        focus = fields.isEmpty() ? null : fields.get(Math.floorMod(fields.indexOf(focus) + by, fields.size()));
    }

    /** An empty field takes the focus, and costs no guess. */
    private void save(ScreenState state) {
        if (sent || state.save().saving() || !barred(state).isEmpty()) {
            return;
        }
        Optional<TextField> empty = fields(state).stream()
                .filter(field -> field == password
                        ? field.text().isEmpty()
                        : field.text().isBlank())
                .findFirst();
        if (empty.isPresent()) {
            focus = empty.get();
            return;
        }
        Login login = state.save().needsLogin() ? new Login(admin.text(), new Secret(password.text())) : null;
        password.set("");
        sent = true;
        out.accept(subject.save().apply(nameMeant(state), login));
        follow(out.latest().get());
    }

    private String nameMeant(ScreenState state) {
        return LayoutNames.meant(Names.tidy(name.text()), state);
    }

    private boolean replacesLayout(ScreenState state) {
        return subject.name() != null && state.view().layouts().contains(nameMeant(state));
    }

    private String effect(ScreenState state) {
        if (subject.name() == null) {
            return subject.effect();
        }
        if (state.view().choices().automatic().contains(nameMeant(state))) {
            return state.words().get("views.save.layout.fixes");
        }
        return state.words().get(replacesLayout(state) ? "views.save.layout.replaces" : "views.save.layout.adds");
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        if (!follow(state)) {
            return;
        }
        Look look = state.look();
        Rect screen = state.screen();
        int width = Math.min(screen.width(), look.px(WIDTH));
        Rect place = new Rect(
                (screen.width() - width) / 2, Math.max(state.top(), screen.height() / 8), width, screen.height());
        // Its height follows from its words, so it is first drawn where nobody sees it.
        int bottom = drawInside(place, state, new Canvas(look, state, null, new Sketch()));
        Rect area = new Rect(place.x(), place.y(), width, bottom - place.y()).keptIn(screen);
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        canvas.sheet(area);
        drawInside(new Rect(area.x(), area.y(), width, screen.height()), state, canvas);
        canvas.finish();
    }

    /** Returns where the dialog ends. */
    private int drawInside(Rect area, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Words words = state.words();
        Rect inside = area.inset(look.px(MARGIN), look.px(MARGIN));
        IntFunction<Rect> below = y -> new Rect(inside.x(), y + look.px(GAP), inside.width(), inside.height());
        String barred = barred(state);
        int y = canvas.paragraph(inside, subject.title(), look.bold(), Theme.TEXT);
        for (TextField field : fields(state)) {
            if (field == admin) {
                y = canvas.paragraph(below.apply(y), words.get("views.save.needs_admin"), look.small(), Theme.TEXT);
            }
            y = drawField(field, new Rect(inside.x(), y + look.px(GAP), inside.width(), look.px(FIELD)), words, canvas);
        }
        if (!barred.isEmpty() || !(sent || problem.isEmpty())) {
            y = canvas.paragraph(below.apply(y), barred.isEmpty() ? problem : barred, look.small(), Theme.ALERT);
        } else {
            String line = sent ? words.get("views.save.saving") : effect(state);
            y = canvas.paragraph(below.apply(y), line, look.small(), Theme.QUIET_TEXT);
        }
        Button save = Button.of(words.get(replacesLayout(state) ? "views.save.replace" : "kit.save"), () -> save(state))
                .on(Theme.ACCENT, Theme.BACKGROUND);
        List<Button> buttons = new ArrayList<>(
                barred.isEmpty() && !sent
                        ? List.of(save, Button.of(words.get("kit.cancel"), close))
                        : List.of(Button.of(words.get("kit.close"), close)));
        // A touch screen may have no keyboard. It comes last, so that no other button takes its place under the finger.
        if (barred.isEmpty() && !sent && replacesLayout(state)) {
            buttons.add(Button.of(words.get("views.save.new_name"), () -> name.offer(LayoutNames.unused(state))));
        }
        return canvas.flow(buttons, below.apply(y), look.px(FIELD)) + look.px(MARGIN);
    }

    private int drawField(TextField field, Rect area, Words words, Canvas canvas) {
        Look look = canvas.look;
        if (field == focus) {
            canvas.add(new Shape.Box(area.inset(-look.px(2), -look.px(2)), look.px(7), Theme.TEXT));
        }
        String hint = words.get(
                field == name ? "views.save.name" : field == admin ? "views.save.admin" : "views.save.password");
        canvas.add(field.draw(area, hint, field == focus, look));
        canvas.onClick(area, () -> focus = field);
        return area.bottom();
    }
}
