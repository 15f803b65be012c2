package dev.camwall.client.ui.timeline;

import dev.camwall.client.replay.PlayerStatus;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.Past;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The buttons on a tile that has no recording, which go to the video on either side of the gap. */
final class GapOffers {
    private GapOffers() {}

    /** Empty unless the tile is in a gap, with video that way. */
    static Optional<Instant> edge(ShownTile tile, int direction, ScreenState state) {
        return Optional.ofNullable(state.past())
                .filter(any -> tile.is(Pane.Trait.REPLAYING))
                .flatMap(past -> Optional.ofNullable(tile.camera()).flatMap(past::of))
                .map(Past.Track::status)
                .filter(status -> status.state() == PlayerStatus.State.NO_RECORDING)
                .map(status -> direction > 0 ? status.next() : status.previous());
    }

    /** They lie between the caption's band in the middle and the name at the foot. */
    static void draw(ShownTile tile, Transport transport, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Rect bounds = tile.bounds();
        boolean wide = bounds.width()
                >= look.px(2 * Button.SIDE + 100)
                        + look.width(
                                state.words().get("timeline.gap.previous")
                                        + state.words().get("timeline.gap.next_recording"),
                                look.small());
        List<Button> buttons = new ArrayList<>();
        edge(tile, -1, state)
                .ifPresent(at -> buttons.add(Button.of(
                                wide ? state.words().get("timeline.gap.previous") : "",
                                wide ? 98 : Button.SIDE,
                                state.dayAndTime(at),
                                () -> transport.leaveGap(at, -1))
                        .with(Icon.LEFT)
                        .on(Theme.HIGHLIGHT, Theme.TEXT)));
        edge(tile, 1, state)
                .ifPresent(at -> buttons.add(Button.of(
                                state.words().get(wide ? "timeline.gap.next_recording" : "timeline.gap.next"),
                                wide ? 138 : 70,
                                state.dayAndTime(at),
                                () -> transport.leaveGap(at, 1))
                        .with(Icon.RIGHT)
                        .lit(true)));
        int width = Button.widthOf(buttons, look);
        int height = Math.min(look.px(30), bounds.height() / 6);
        if (width <= bounds.width() && height >= look.px(16)) {
            canvas.row(
                    buttons, tile.middleX() - width / 2, new Rect(0, bounds.y() + bounds.height() * 2 / 3, 0, height));
        }
    }
}
