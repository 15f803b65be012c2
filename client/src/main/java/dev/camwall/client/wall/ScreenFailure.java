package dev.camwall.client.wall;

import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.window.Viewport;
import java.util.List;

/**
 * A screen whose round has thrown. It shows that in place of its tiles, and asks nothing of the cameras, whose other tiles
 * would otherwise be judged by pictures that it does not draw. Wall thread.
 */
final class ScreenFailure {
    static final long REST_NANOS = 1_000_000_000;

    private boolean failed;
    private long failedNanos;

    /** Returns whether this is the failure of the try after a rest. */
    boolean onFailed(long nowNanos) {
        boolean again = failed && nowNanos - failedNanos < 2 * REST_NANOS;
        failed = true;
        failedNanos = nowNanos;
        return again;
    }

    boolean isResting(long nowNanos) {
        return failed && nowNanos - failedNanos < REST_NANOS;
    }

    static Scene scene(Viewport viewport, String alert, int pulse, Words words) {
        Look look = new Look(viewport.scale());
        Rect band = new Rect(
                0, (viewport.size().height() - look.px(48)) / 2, viewport.size().width(), look.px(48));
        Panel notice = Panel.of(
                new Shape.Box(band, 0, Theme.ALERT),
                new Shape.Text(
                        band,
                        "⚠ " + words.get("wall.screen_failed"),
                        look.bold(),
                        Shape.Align.CENTRE,
                        Theme.TEXT_ON_ALERT));
        return new Scene(
                viewport.size(), List.of(), List.of(), List.of(notice), alert, pulse, false, Captions.onExpiry(words));
    }
}
