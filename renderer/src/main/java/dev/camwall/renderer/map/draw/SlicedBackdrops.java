package dev.camwall.renderer.map.draw;

import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.slice.SceneLag;
import dev.camwall.renderer.slice.SlicedJob;
import dev.camwall.renderer.slice.Step;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws a chart's backdrops between wall frames. The map shows the last view that was finished, markers and all, so a
 * map that is turned follows at its own rate. Render thread only.
 */
final class SlicedBackdrops {
    private record View(MapTile tile, float scale) {}

    private final SlicedJob job;
    private final Consumer<Runnable> attempt;
    private final Runnable onChange;
    private final SceneLag lag = new SceneLag();
    private @Nullable View shown;
    private @Nullable View next;

    /**
     * @param attempt runs GL work, and calls {@link #reset} if the driver refuses it
     * @param onChange is told when {@link #shown} has changed
     */
    SlicedBackdrops(SlicedJob job, Consumer<Runnable> attempt, Runnable onChange) {
        this.job = job;
        this.attempt = attempt;
        this.onChange = onChange;
    }

    /** The tile that the chart has backdrops for, if any. */
    @Nullable
    MapTile shown() {
        return shown == null ? null : shown.tile;
    }

    SceneLag lag() {
        return lag;
    }

    /** Starts on the tile's view, unless it has that or is busy. */
    void follow(Chart chart, MapTile tile, float scale) {
        View wanted = new View(tile.withPulse(0), scale);
        View last = next != null ? next : shown;
        if (!wanted.equals(last) && last != null && !(last.tile.bounds().equals(tile.bounds()) && chart.fits(tile))) {
            job.cancel();
            next = null;
            shown = null;
            onChange.run();
        }
        lag.setBehind(!wanted.equals(shown), false);
        if (next == null && !wanted.equals(shown)) {
            attempt.accept(() -> start(chart, wanted));
        }
    }

    private void start(Chart chart, View view) {
        List<Step> steps = chart.steps(view.tile, view.scale).stream()
                .map(step -> new Step(
                        step.kind(),
                        step.rows(),
                        step.coverage(),
                        band -> attempt.accept(() -> step.draw().accept(band))))
                .toList();
        next = view;
        if (steps.isEmpty()) {
            onDone(chart);
            lag.setBehind(false, false);
        } else {
            job.start(this, steps, () -> onDone(chart));
        }
    }

    private void onDone(Chart chart) {
        chart.flip();
        shown = next;
        next = null;
        lag.onPicture();
        onChange.run();
    }

    /** The chart has gone. */
    void reset() {
        job.cancel();
        next = null;
        shown = null;
        lag.setBehind(false, false);
    }
}
