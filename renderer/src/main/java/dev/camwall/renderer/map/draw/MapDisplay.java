package dev.camwall.renderer.map.draw;

import static org.lwjgl.opengl.GL11C.glFinish;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.ContextWatch;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.model.GpuModel;
import dev.camwall.renderer.overlay.Drawing;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.site.Ground;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.slice.Band;
import dev.camwall.renderer.slice.SceneLag;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the render thread keeps of one map tile between frames. Whatever goes wrong with it stays in the tile. */
final class MapDisplay implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MapDisplay.class);

    /** Of the progress bar. The upload has the rest. */
    private static final double READING_SHARE = 0.8;

    private static final int PROGRESS_STEPS = 25;

    private final Studio studio;
    private final Runnable wake;
    private final SlicedBackdrops sliced;
    private MapTile tile;
    private Ground.@Nullable State state;
    private @Nullable Chart chart;
    private @Nullable String failure;
    private double progress;
    private @Nullable Drawing words;
    private float scale = 1;
    private boolean dirty = true;

    MapDisplay(MapTile tile, Studio studio) {
        this.tile = tile;
        this.studio = studio;
        sliced = new SlicedBackdrops(studio.slicer.newJob(), this::attempt, this::invalidate);
        wake = tile.target()::wake;
        tile.ground().addListener(wake);
    }

    Rect bounds() {
        return tile.bounds();
    }

    boolean isDirty() {
        return dirty;
    }

    void update(MapTile next) {
        if (!next.ground().equals(tile.ground())) {
            tile.ground().removeListener(wake);
            next.ground().addListener(wake);
        }
        if (failure != null && !next.bounds().size().equals(bounds().size())) {
            // What the driver refused may fit at another size.
            state = null;
        }
        // A view that is drawn in slices changes when they are done.
        if (sliced.shown() == null && !next.withPulse(0).equals(tile.withPulse(0))) {
            invalidate();
        }
        dirty |= next.pulse() != tile.pulse();
        tile = next;
    }

    /** The pixels on the surface have gone. */
    void repaint() {
        dirty = true;
    }

    /** So have the glyphs in the atlas. */
    void invalidate() {
        words = null;
        dirty = true;
    }

    /** Follows the ground, takes the next step of an upload, and starts on a new view. */
    void refresh(float newScale) {
        Ground.State now = tile.ground().state();
        if (!now.equals(state)) {
            begin(now);
        }
        if (chart != null && !chart.model().isComplete()) {
            upload(chart.model());
        }
        if (studio.slicer.isOn() && chart != null && chart.model().isComplete()) {
            sliced.follow(chart, tile, newScale);
        }
    }

    SceneLag lag() {
        return sliced.lag();
    }

    private void begin(Ground.State now) {
        dropChart();
        state = now;
        failure = now instanceof Ground.Failed failed ? failed.message() : null;
        progress = now instanceof Ground.Loading loading ? READING_SHARE * loading.progress() : READING_SHARE;
        Model model = now instanceof Ground.Ready ? tile.ground().retainModel() : null;
        if (model != null) {
            chart = new Chart(model, studio);
        }
        invalidate();
    }

    private void upload(GpuModel model) {
        attempt(model::advance);
        // Or the driver would queue the steps, and the next live picture would wait for them all.
        glFinish();
        double done = READING_SHARE + (1 - READING_SHARE) * model.progress();
        if (model.isComplete() || done - progress >= 1.0 / PROGRESS_STEPS) {
            progress = done;
            invalidate();
        }
        if (!model.isComplete()) {
            wake.run();
        }
    }

    void layOut(float newScale) {
        scale = newScale;
        if (words != null) {
            return;
        }
        Notices notices = new Notices(studio.overlay, bounds(), scale);
        Chart shown = shown();
        List<Shape> shapes;
        if (shown != null) {
            shapes = shown.layOut(Objects.requireNonNullElse(sliced.shown(), tile), scale);
        } else if (chart != null && chart.model().isComplete()) {
            shapes = List.of();
        } else {
            shapes = failure == null ? notices.progress(progress) : notices.failure(failure);
        }
        words = studio.overlay.draw(new Panel(shapes), new Size(bounds().right(), bounds().bottom()));
    }

    /** The framebuffer is bound, before and after. */
    void paint(Framebuffer onto) {
        Chart wanted = shown();
        if (wanted != null) {
            attempt(() -> {
                if (!studio.slicer.isOn()) {
                    wanted.steps(tile, scale).forEach(step -> step.draw().accept(Band.ALL));
                    wanted.flip();
                }
                wanted.paint(tile, onto);
            });
        }
        if (shown() == null) {
            layOut(scale);
            onto.bind();
            onto.clear(bounds(), Theme.PANEL);
        }
        studio.overlay.queue(Objects.requireNonNull(words), bounds());
        dirty = false;
    }

    Pick pick(int x, int y) {
        Chart shown = shown();
        return shown == null ? Pick.NOTHING : shown.pick(x, y);
    }

    private @Nullable Chart shown() {
        boolean hasBackdrops = !studio.slicer.isOn() || sliced.shown() != null;
        return chart != null && chart.model().isComplete() && hasBackdrops ? chart : null;
    }

    private void attempt(Runnable work) {
        // Trouble from before is the whole context's, and must not pass for this tile's.
        ContextWatch.check();
        try {
            work.run();
            ContextWatch.checkMemory();
        } catch (GlException refused) {
            LOG.warn("The map {} cannot be drawn: {}", tile.ground().file().file(), refused.getMessage());
            dropChart();
            ContextWatch.forgetErrors();
            failure = String.valueOf(refused.getMessage());
            invalidate();
        }
    }

    private void dropChart() {
        sliced.reset();
        if (chart != null) {
            chart.close();
            chart = null;
        }
    }

    @Override
    public void close() {
        tile.ground().removeListener(wake);
        dropChart();
    }
}
