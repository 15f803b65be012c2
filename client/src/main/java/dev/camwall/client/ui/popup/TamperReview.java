package dev.camwall.client.ui.popup;

import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.KeyMeaning;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Bitmap;
import dev.camwall.renderer.scene.Shape;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A camera's pictures from before and after it was tampered with, and the offer to accept its present view. */
final class TamperReview implements Popup {
    private record Choice(String words, Runnable onChosen) {}

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd  HH:mm:ss", Locale.ROOT);
    private static final int MARGIN = 14;
    private static final int ROW = 30;
    private static final int WIDEST_PICTURE = 560;

    private final Popups popups;
    private final String camera;
    private final boolean ofPresent;
    private TamperPictures.@Nullable Pair pair;
    private String inPlaceOfPicture = "Reading…";

    /** {@code ofPresent} says that it is about the camera's present state, and not about one that has ended. */
    TamperReview(Popups popups, String camera, boolean ofPresent) {
        this.popups = popups;
        this.camera = camera;
        this.ofPresent = ofPresent;
    }

    void await(CompletableFuture<Optional<TamperPictures.Pair>> reading, Executor wallThread) {
        var unused = reading.whenCompleteAsync(
                (found, failure) -> {
                    pair = failure == null ? found.orElse(null) : null;
                    inPlaceOfPicture = failure == null ? "No picture was kept" : "The history cannot be read";
                },
                wallThread);
    }

    private boolean canAccept(ScreenState state) {
        return ofPresent && state.tamperedCameras().contains(camera);
    }

    private void accept() {
        popups.choose(new Command.AcceptView(camera));
    }

    private void play(ScreenState state) {
        if (pair != null) {
            popups.choose(new Command.PlayRow(state.number(), pair.row().id()));
        }
    }

    private Optional<String> next(ScreenState state) {
        List<String> all = state.tamperedCameras();
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(all.get((all.indexOf(camera) + 1) % all.size())).filter(other -> !other.equals(camera));
    }

    /** Enter, which may have opened it, never accepts. */
    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        if (input instanceof Input.Typed typed && !typed.repeat() && KeyMeaning.of(typed) == 'a' && canAccept(state)) {
            accept();
        } else if (input instanceof Input.Pressed key && !key.repeat() && key.key() == Input.Key.ENTER) {
            play(state);
        } else if (input instanceof Input.Pressed key && !key.repeat() && key.key() == Input.Key.TAB) {
            next(state).ifPresent(popups::tampering);
        }
    }

    private List<Choice> choices(ScreenState state) {
        List<Choice> choices = new ArrayList<>();
        if (canAccept(state)) {
            choices.add(new Choice("Accept the present view  (A)", this::accept));
        }
        if (pair != null) {
            choices.add(new Choice("Play the video  (Enter)", () -> play(state)));
        }
        next(state).ifPresent(other -> choices.add(new Choice("Next camera  (Tab)", () -> popups.tampering(other))));
        choices.add(new Choice("Close  (Esc)", popups::close));
        return choices;
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        Look look = state.look();
        Rect screen = state.screen();
        int margin = look.px(MARGIN);
        int row = look.px(ROW);
        int around = 3 * row + 3 * margin;
        int width = Math.max(
                16,
                Math.min(
                        look.px(WIDEST_PICTURE),
                        Math.min((screen.width() - 3 * margin) / 2, (screen.height() - around) * 16 / 9)));
        int height = width * 9 / 16;
        Rect area = new Rect(
                        (screen.width() - 2 * width - 3 * margin) / 2,
                        screen.height() / 8,
                        2 * width + 3 * margin,
                        height + around)
                .keptIn(screen);
        Rect title = new Rect(area.x() + margin, area.y() + margin, area.width() - 2 * margin, row);
        List<Shape> shapes = new ArrayList<>(look.sheet(area));
        sketch.onClick(area, () -> {});
        shapes.add(new Shape.Text(title, title(state), look.bold(), Shape.Align.LEFT, Theme.ALERT));
        Rect left = new Rect(title.x(), title.bottom() + row, width, height);
        Rect right = new Rect(title.right() - width, left.y(), width, height);
        drawPicture("Before", pair == null ? null : pair.before(), left, look, shapes);
        drawPicture("After", pair == null ? null : pair.after(), right, look, shapes);

        List<Choice> choices = choices(state);
        int step = Math.min(look.px(240), title.width() / choices.size());
        for (int i = 0; i < choices.size(); i++) {
            Rect button = new Rect(title.right() - (choices.size() - i) * step, left.bottom() + margin, step, row)
                    .inset(look.px(3), 0);
            shapes.add(new Shape.Box(button, look.px(5), pointer.isOn(button) ? Theme.UNLIT : Theme.HIGHLIGHT));
            shapes.add(new Shape.Text(button, choices.get(i).words, look.small(), Shape.Align.CENTRE, Theme.TEXT));
            sketch.onClick(button, choices.get(i).onChosen);
        }
        sketch.add(shapes);
    }

    private String title(ScreenState state) {
        if (pair == null) {
            return Names.oneLine(camera);
        }
        Event row = pair.row();
        return row.words() + "   ·   "
                + TIME.format(row.start().atZone(state.now().getZone()))
                + (row.outcome() == Event.Outcome.OPEN
                        ? ""
                        : "   ·   " + row.outcome().id());
    }

    private void drawPicture(String label, @Nullable Bitmap bitmap, Rect area, Look look, List<Shape> shapes) {
        Rect above = new Rect(area.x(), area.y() - look.px(ROW), area.width(), look.px(ROW));
        shapes.add(new Shape.Text(above, label, look.small(), Shape.Align.LEFT, Theme.QUIET_TEXT));
        shapes.add(new Shape.Box(area, 0, Theme.BACKGROUND));
        shapes.add(
                bitmap == null
                        ? new Shape.Text(area, inPlaceOfPicture, look.text(), Shape.Align.CENTRE, Theme.QUIET_TEXT)
                        : new Shape.Image(
                                area.contain((double) bitmap.size().width()
                                        / bitmap.size().height()),
                                bitmap));
    }
}
