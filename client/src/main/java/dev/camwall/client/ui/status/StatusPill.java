package dev.camwall.client.ui.status;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.View;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What is left of the status line while it is closed: the clock if that is switched on, a tour that stands still, and for
 * a pointer in use the handle that opens the line.
 */
record StatusPill(Rect area, String words, boolean isHandle) {
    private static final int HEIGHT = 22;
    private static final int HANDLE_HEIGHT = 32;

    static Optional<StatusPill> of(ScreenState state, boolean isHandle) {
        Words words = state.words();
        Look look = state.look();
        Rect room = state.room();
        List<String> parts = new ArrayList<>();
        if (isHandle) {
            int notes = state.shift().notes().size();
            parts.add(notes > 0 ? words.get("desk.line.notes", "count", notes) : words.get("desk.line.handle"));
        }
        boolean clock = state.readouts().contains(Command.SetReadout.Readout.CLOCK);
        boolean resting =
                state.view().touring() == View.Touring.PAUSED || state.view().touring() == View.Touring.HELD;
        if (!isHandle && !clock && !resting) {
            return Optional.empty();
        }
        Rect middle = new Rect(room.x() + room.width() / 2 - look.px(150), state.top(), look.px(300), look.px(HEIGHT));
        List<ShownTile> under = state.tiles().stream()
                .filter(tile -> tile.bounds().overlaps(middle))
                .toList();
        // The present time would make a replay under it look live.
        boolean overPast = under.stream().anyMatch(tile -> tile.is(Pane.Trait.REPLAYING));
        if (clock && !overPast) {
            parts.add(words.date(state.now()) + "  " + words.time(state.now()));
        }
        if (resting && !overPast) {
            parts.add(StatusButtons.tourWords(state));
        }
        String text = String.join("   ·   ", parts);
        int top = under.stream()
                        .mapToInt(tile -> state.clearOfBand(tile, state.top(), look.px(HANDLE_HEIGHT + 2)))
                        .max()
                        .orElse(state.top())
                + look.px(2);
        int quarter = under.stream()
                .mapToInt(tile -> tile.bounds().y() + tile.bounds().height() / 4)
                .min()
                .orElse(room.bottom());
        // Keeping out of the middle half comes before keeping off a band.
        top = Math.max(state.top(), Math.min(top, quarter - look.px(HEIGHT)));
        int height = Math.max(look.px(HEIGHT), Math.min(look.px(isHandle ? HANDLE_HEIGHT : HEIGHT), quarter - top));
        int width = Math.min(
                room.width(),
                look.width(text.replaceAll("\\d", "0"), look.small()) + look.px(isHandle ? Button.SIDE + 12 : 20));
        Rect area = new Rect(room.x() + (room.width() - width) / 2, top, width, height);
        return Optional.of(new StatusPill(area, text, isHandle)).filter(any -> !parts.isEmpty());
    }

    void draw(Canvas canvas, Runnable open) {
        if (isHandle) {
            canvas.button(Button.of(words, open).with(Icon.DOWN).on(Theme.HIGHLIGHT, Theme.TEXT), area);
        } else {
            canvas.add(canvas.look.pill(area, words, Shape.Align.CENTRE, Theme.TEXT, Look.GLASS));
        }
    }
}
