package dev.camwall.renderer.screen;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.overlay.Drawing;
import dev.camwall.renderer.overlay.Overlay;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.upload.TilePicture;
import dev.camwall.renderer.upload.Uploader;
import dev.camwall.renderer.video.VideoPainter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the render thread keeps of one tile between frames. */
final class TileView implements AutoCloseable {
    private final TileTarget target;
    private final TilePicture picture;
    private Rect bounds;
    private Caption caption;

    /** The part of the tile that each frame paints over: the picture, or all of it while there is none. */
    private Rect area;

    private @Nullable Picture laidOutFor;
    private @Nullable Drawing drawing;
    private @Nullable Stamp fresh;
    private boolean dirty = true;
    private boolean barsDirty = true;

    TileView(TileTarget target, TexturePool pool, Rect bounds, Caption caption) {
        this.target = target;
        this.picture = new TilePicture(pool);
        this.bounds = bounds;
        this.area = bounds;
        this.caption = caption;
    }

    Rect bounds() {
        return bounds;
    }

    boolean isDirty() {
        return dirty;
    }

    void update(Rect newBounds, Caption newCaption) {
        if (!newBounds.equals(bounds) || !newCaption.equals(caption)) {
            barsDirty |= !newBounds.equals(bounds);
            bounds = newBounds;
            caption = newCaption;
            drawing = null;
            dirty = true;
        }
    }

    /** The pixels on the surface, or the glyphs in the atlas, have gone. */
    void invalidate() {
        drawing = null;
        dirty = true;
        barsDirty = true;
    }

    void takeFrame(Uploader uploader) {
        Frame frame = target.take();
        if (frame != null) {
            fresh = frame.stamp();
            dirty = true;
            uploader.upload(frame, picture);
        }
    }

    /** Call after the uploads, which may have changed the picture's shape. */
    void layOut(Overlay overlay, float scale) {
        Picture source = picture.source();
        if (!Objects.equals(source, laidOutFor)) {
            laidOutFor = source;
            invalidate();
        }
        if (drawing == null) {
            area = source == null ? bounds : bounds.contain(source.aspect());
            drawing = overlay.draw(caption, area, source != null, scale);
        }
    }

    /** Returns the rectangle that changed. */
    Rect paint(Framebuffer onto, VideoPainter video, Overlay overlay) {
        Picture source = picture.source();
        Rect changed = barsDirty ? bounds : area;
        if (source == null) {
            onto.clear(bounds, Theme.PANEL);
        } else {
            if (barsDirty) {
                onto.clear(bounds, Theme.BACKGROUND);
            }
            video.paint(picture, source, area, onto);
        }
        overlay.queue(Objects.requireNonNull(drawing));
        dirty = false;
        barsDirty = false;
        return changed;
    }

    void presented(long nowNanos) {
        if (fresh != null && picture.source() != null) {
            target.presented(fresh, nowNanos);
        }
        fresh = null;
    }

    @Override
    public void close() {
        target.ask(null);
        picture.clear();
    }
}
