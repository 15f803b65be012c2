package dev.camwall.client.ui;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.watch.Activity;
import dev.camwall.client.command.Command.SetReadout.Readout;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.view.Pane;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Region;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Sighting;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.ActivityEdge;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Shape;
import java.util.List;

/** What shows that something moves in a camera's picture: an edge that fades, and on request boxes round it. */
public final class ActivityMarks {
    /** From the last movement until the mark has gone. */
    private static final long FADE_NANOS = 5_000_000_000L;

    /** Each step repaints the tile, so they are few. */
    private static final long STEP_NANOS = 1_000_000_000;

    private static final int STEPS = 4;

    /** After this a box would mark a place where nothing moves any more. */
    private static final long BOX_NANOS = 1_000_000_000;

    private ActivityMarks() {}

    /** 1 while the camera is active, and then down to 0. */
    public static double strength(CameraStatus camera, long nowNanos) {
        Activity activity = camera.attention().activity();
        if (activity == null || camera.state().isDown()) {
            return 0;
        }
        if (camera.attention().isActive()) {
            return 1;
        }
        double steps = Math.ceil((double) (FADE_NANOS - (nowNanos - activity.lastNanos())) / STEP_NANOS);
        return Math.max(0, Math.min(STEPS - 1, steps)) / STEPS;
    }

    /** For the pane's live tile, which has this caption. It lies inside the tile's frames, so that all of them show. */
    public static ActivityEdge edge(Pane pane, CameraStatus camera, Caption caption, ScreenState state) {
        double strength = strength(camera, state.nowNanos());
        if (strength == 0 || !caption.claimsLive() || !pane.isShown() || pane.is(Pane.Trait.REPLAYING)) {
            return ActivityEdge.NONE;
        }
        int amberFrame = caption.tone() == Caption.Tone.SUSPECT ? state.look().px(6) : 0;
        return new ActivityEdge(strength, Math.max(amberFrame, TileMarks.framesOf(pane, state)));
    }

    static void drawBoxes(ShownTile tile, ScreenState state, Sketch sketch) {
        String camera = tile.camera();
        Picture picture = tile.picture();
        if (!state.readouts().contains(Readout.ACTIVITY_BOXES)
                || camera == null
                || picture == null
                || tile.is(Pane.Trait.REPLAYING)) {
            return;
        }
        List<Region> moving = state.status(camera)
                .filter(status ->
                        status.state() == State.LIVE && status.attention().isActive())
                .map(status -> status.attention().activity())
                .filter(activity -> state.nowNanos() - activity.lastNanos() < BOX_NANOS)
                .map(Activity::boxes)
                .orElse(List.of());
        int dark = state.look().px(1);
        int light = state.look().px(2);
        for (Rect place : new Sighting(tile.projection(), picture, tile.bounds()).placesOf(moving)) {
            Rect box = place.inset(-2 * light, -2 * light).intersection(tile.bounds());
            if (Math.min(box.width(), box.height()) > 2 * (dark + light)) {
                sketch.add(List.of(
                        new Shape.Outline(box, dark, Theme.BACKGROUND),
                        new Shape.Outline(box.inset(dark, dark), light, Theme.ACTIVITY)));
            }
        }
    }
}
