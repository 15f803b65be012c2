package dev.camwall.renderer.compose;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.presentation.Mask;
import dev.camwall.renderer.effect.EffectChain;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.handover.FrameRequest;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.overlay.Border;
import dev.camwall.renderer.overlay.Drawing;
import dev.camwall.renderer.overlay.Overlay;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.upload.TilePicture;
import dev.camwall.renderer.video.VideoPainter;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the render thread keeps of one tile between frames. */
final class TileView implements AutoCloseable {
    private final TilePicture picture;
    private final EffectChain chain;
    private Tile tile;
    private @Nullable FrameRequest request;
    private VideoPainter.Outcome outcome = VideoPainter.Outcome.SHOWN;

    /** Null while there is no picture. Each frame paints over its area, and leaves the bars beside it. */
    private Projection.@Nullable Placed placed;

    private @Nullable Picture laidOutFor;
    private @Nullable Drawing drawing;
    private @Nullable Border border;
    private @Nullable Stamp fresh;

    /** Only while it is drawn in slices. */
    private @Nullable SlicedPicture sliced;

    private boolean dirty = true;
    private boolean barsDirty = true;

    /** The window has a newer picture than the framebuffer. */
    private boolean bypassed;

    /** Borrows the picture. */
    TileView(Tile tile, TilePicture picture, EffectChain chain) {
        this.chain = chain;
        this.tile = tile;
        this.picture = picture;
    }

    Tile tile() {
        return tile;
    }

    Rect bounds() {
        return tile.bounds();
    }

    boolean isDirty() {
        return dirty;
    }

    boolean isDrawn() {
        return tile.isDrawn();
    }

    void update(Tile next) {
        if (next.layer() != tile.layer()) {
            invalidate();
            dropSliced();
        }
        if (!next.equals(tile)) {
            barsDirty |=
                    !next.bounds().equals(tile.bounds()) || !next.projection().equals(tile.projection());
            // A caption may reach over the border, where frames do not wipe it out.
            barsDirty |= !next.caption().edge().equals(tile.caption().edge())
                    || (border != null && !next.caption().equals(tile.caption()));
            tile = next;
            drawing = null;
            dirty = true;
        }
    }

    /** What it needs of the picture. It paints by this from now on. */
    FrameRequest request(RenderPath path, boolean takesGpuFrames, boolean shared) {
        FrameRequest alone = tile.treatment().request(bounds().size(), tile.projection(), path, takesGpuFrames);
        boolean needsWhole = Mask.anyPixelated(tile.treatment().atAnyTime().masks());
        request = shared ? alone.sharing() : needsWhole ? alone : alone.trimmable();
        return request;
    }

    /** Why it was not drawn as its treatment says, or nothing. */
    String problem() {
        return outcome.problem();
    }

    /** The pixels on the surface have gone. */
    void repaint() {
        dirty = true;
        barsDirty = true;
    }

    /** So have the glyphs in the atlas. */
    void invalidate() {
        drawing = null;
        repaint();
    }

    void onFrame(Stamp stamp) {
        fresh = stamp;
        if (sliced == null) {
            dirty = true;
        } else {
            sliced.onFrame();
        }
    }

    /** Where costly pictures are drawn in slices, call after the uploads. */
    void followSlices(VideoPainter video, Supplier<SlicedPicture> newPicture) {
        TilePicture.Content content = picture.content();
        if (isDrawn()
                && content != null
                && request != null
                && video.isCostly(content, request, tile.treatment(), bounds().size())) {
            sliced = sliced == null ? newPicture.get() : sliced;
            dirty |= sliced.follow(
                    picture, request, tile.treatment(), tile.target().hasFrame());
        } else if (sliced != null) {
            dropSliced();
            dirty = true;
        }
    }

    @Nullable
    SlicedPicture sliced() {
        return sliced;
    }

    private void dropSliced() {
        if (sliced != null) {
            sliced.close();
            sliced = null;
        }
    }

    /** Call after the uploads, which may have changed the picture's shape. */
    void layOut(Overlay overlay, float scale) {
        TilePicture.Content content = picture.content();
        Picture source = content == null ? null : content.picture();
        if (!Objects.equals(source, laidOutFor)) {
            laidOutFor = source;
            invalidate();
        }
        if (drawing == null) {
            placed = source == null ? null : tile.projection().place(source, bounds());
            drawing = tile.layer() == Tile.Layer.INSET
                    ? Drawing.NOTHING
                    : overlay.draw(tile.caption(), area(), source != null, scale);
            border = tile.layer() == Tile.Layer.INSET || source == null
                    ? null
                    : overlay.draw(tile.caption().edge(), bounds(), scale);
        }
    }

    private Rect area() {
        return placed == null ? bounds() : placed.area();
    }

    /** What the window would have to be sent in the place of {@link #paint}, or null if there is more to paint. */
    DirectTiles.@Nullable Part plainCopy(VideoPainter video) {
        if (placed == null || barsDirty) {
            return null;
        }
        Pixels pixels = video.plainCopy(picture, Objects.requireNonNull(request), tile.treatment(), area());
        return pixels == null ? null : new DirectTiles.Part(pixels, area(), insideBorder());
    }

    /** A border that the frame leaves alone costs nothing. */
    private Rect insideBorder() {
        return border == null ? area() : area().intersection(border.inside());
    }

    /** In the place of {@link #paint}, when its plain copy goes to the window. Queues the caption. */
    void bypass(Rect shown, Overlay overlay) {
        overlay.queue(Objects.requireNonNull(drawing), shown);
        chain.close();
        outcome = VideoPainter.Outcome.SHOWN;
        bypassed = true;
        dirty = false;
    }

    /** It is to be painted if the framebuffer lacks its picture. */
    void catchUp() {
        dirty |= bypassed;
    }

    /** Returns the rectangle that changed. */
    Rect paint(Framebuffer onto, VideoPainter video, Overlay overlay) {
        Rect changed = barsDirty ? bounds() : area();
        if (placed == null) {
            outcome = VideoPainter.Outcome.SHOWN;
            onto.clear(bounds(), Theme.PANEL);
        } else {
            if (barsDirty && !placed.area().equals(bounds())) {
                onto.clear(bounds(), Theme.BACKGROUND);
            }
            Rect needed = barsDirty ? changed : insideBorder();
            outcome = paintPicture(onto, video, placed, needed);
            changed = outcome.clipped() ? needed : changed;
            if (!outcome.shown()) {
                onto.clear(placed.area(), Theme.PANEL);
            }
        }
        if (border != null && (barsDirty || !outcome.clipped())) {
            overlay.queue(border.drawing(), changed);
        }
        overlay.queue(Objects.requireNonNull(drawing), changed);
        dirty = false;
        barsDirty = false;
        bypassed = false;
        return changed;
    }

    private VideoPainter.Outcome paintPicture(Framebuffer onto, VideoPainter video, Projection.Placed at, Rect needed) {
        FrameRequest asked = Objects.requireNonNull(request);
        if (sliced == null) {
            return video.paint(picture, asked, tile.treatment(), chain, at, needed, onto);
        }
        VideoPainter.Outcome finished = sliced.paint(onto, at.area(), needed);
        return finished != null ? finished : video.paintRoughly(picture, asked, tile.treatment(), chain, at, onto);
    }

    /** A picture that is withheld or still being drawn does not count, so its camera cannot stay live. */
    void presented(long nowNanos) {
        if (fresh != null && sliced != null && sliced.showsOtherThan(fresh)) {
            return;
        }
        if (fresh != null && picture.content() != null && outcome.shown()) {
            tile.target().presented(fresh, nowNanos);
        }
        fresh = null;
    }

    @Override
    public void close() {
        dropSliced();
        chain.close();
    }
}
