package dev.camwall.client.ui.popup;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.KeyMeaning;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.RowWords;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Bitmap;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A camera's pictures from before and after it was tampered with, and the offer to accept its present view. */
final class TamperReview implements Popup {

    private static final int MARGIN = 14;
    private static final int ROW = 38;
    private static final int WIDEST_PICTURE = 560;

    private final Popups popups;
    private final String camera;
    private final boolean ofPresent;
    private TamperPictures.@Nullable Pair pair;
    private Function<Words, String> inPlaceOfPicture = words -> words.get("alarms.tamper.reading");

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
                    inPlaceOfPicture = words -> failure == null
                            ? words.get("alarms.tamper.no_picture")
                            : words.get("alarms.history.unreadable");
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

    private List<Button> choices(ScreenState state) {
        List<Button> choices = new ArrayList<>();
        if (canAccept(state)) {
            choices.add(Button.of(state.words().get("alarms.tamper.accept"), this::accept));
        }
        if (pair != null) {
            choices.add(Button.of(state.words().get("alarms.tamper.play"), () -> play(state)));
        }
        next(state)
                .ifPresent(other ->
                        choices.add(Button.of(state.words().get("alarms.tamper.next"), () -> popups.tampering(other))));
        choices.add(Button.of(state.words().get("alarms.tamper.close"), popups::close));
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
        Canvas canvas = new Canvas(look, state, pointer, sketch);
        canvas.sheet(area);
        canvas.write(title, title(state), look.bold(), Theme.ALERT);
        Words words = state.words();
        Rect left = new Rect(title.x(), title.bottom() + row, width, height);
        Rect right = new Rect(title.right() - width, left.y(), width, height);
        drawPicture(words.get("alarms.tamper.before"), pair == null ? null : pair.before(), left, words, canvas);
        drawPicture(words.get("alarms.tamper.after"), pair == null ? null : pair.after(), right, words, canvas);
        List<Button> choices = choices(state);
        int wide = Math.min(title.width(), Button.widthOf(choices, look) + look.px(6) * choices.size());
        canvas.share(choices, new Rect(title.right() - wide, left.bottom() + margin, wide, row));
        canvas.finish();
    }

    private String title(ScreenState state) {
        if (pair == null) {
            return Names.oneLine(camera);
        }
        RowWords words = RowWords.of(state);
        return String.join(
                "   ·   ", words.title(pair.row()), words.when(pair.row().start()), words.status(pair.row()));
    }

    private void drawPicture(String label, @Nullable Bitmap bitmap, Rect area, Words words, Canvas canvas) {
        Look look = canvas.look;
        canvas.write(
                new Rect(area.x(), area.y() - look.px(ROW), area.width(), look.px(ROW)),
                label,
                look.small(),
                Theme.QUIET_TEXT);
        canvas.add(new Shape.Box(area, 0, Theme.BACKGROUND));
        canvas.add(
                bitmap == null
                        ? new Shape.Text(
                                area, inPlaceOfPicture.apply(words), look.text(), Shape.Align.CENTRE, Theme.QUIET_TEXT)
                        : new Shape.Image(
                                area.contain((double) bitmap.size().width()
                                        / bitmap.size().height()),
                                bitmap));
    }
}
