package dev.camwall.client.ui.popup;

import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;

/**
 * Stands in for a popup that had to close. It takes the keys that were meant for that one, which would otherwise reach
 * the wall, where K answers an alarm. It goes once the operator's hands have rested.
 */
final class OutdatedNotice implements Popup {
    private static final long REST_NANOS = 2_000_000_000L;

    private final Runnable close;
    private long usedNanos;

    OutdatedNotice(Runnable close, long nowNanos) {
        this.close = close;
        usedNanos = nowNanos;
    }

    @Override
    public void on(Input input, ScreenState state, Pointer pointer) {
        usedNanos = input instanceof Input.Moved ? usedNanos : state.nowNanos();
    }

    @Override
    public void draw(ScreenState state, Pointer pointer, Sketch sketch) {
        if (state.nowNanos() - usedNanos >= REST_NANOS) {
            close.run();
            return;
        }
        Look look = state.look();
        Rect area = new Rect(0, state.screen().height() / 8, state.screen().width(), look.px(36));
        sketch.add(look.pill(
                area, state.words().get("wall.list_outdated"), Shape.Align.CENTRE, Theme.TEXT_ON_ALERT, Theme.ALERT));
    }
}
