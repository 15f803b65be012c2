package dev.camwall.renderer.overlay;

import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.ActivityEdge;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.text.TextStyle;
import dev.camwall.renderer.text.Typesetter;
import org.jspecify.annotations.Nullable;

/** Makes drawings and paints them. */
public final class Overlay implements AutoCloseable {
    private final Typesetter typesetter = new Typesetter();
    private final OverlayPainter painter;
    private final Atlas atlas;

    /** @param onCpu whether to spare GL all drawing, which pays only where GL itself runs on the CPU */
    public Overlay(TexturePool pool, boolean onCpu) {
        painter = onCpu ? new CpuPainter(pool) : new QuadPainter(pool);
        atlas = new Atlas(painter, typesetter);
    }

    /** The drawing stays inside the area, so painting the area again wipes it out. */
    public Drawing draw(Caption caption, Rect area, boolean overPicture, float scale) {
        DrawingBuilder drawing = new DrawingBuilder(atlas, area);
        new CaptionArtist(drawing, typesetter, area, scale).draw(caption, overPicture);
        return drawing.finish();
    }

    /** Null if the tile gets none. */
    public @Nullable Border draw(ActivityEdge edge, Rect tile, float scale) {
        return BorderArtist.draw(atlas, edge, tile, scale);
    }

    public Drawing draw(Panel panel, Size screen) {
        DrawingBuilder drawing = new DrawingBuilder(atlas, Rect.of(screen));
        panel.shapes().forEach(new PanelArtist(drawing, typesetter)::draw);
        return drawing.finish();
    }

    /** In pixels, on one line. */
    public int widthOf(String words, TextStyle style) {
        return typesetter.set(words, style).widthPixels();
    }

    public Badge drawBadge(String alert, int pulse, Size screen, float scale) {
        return BadgeArtist.draw(atlas, typesetter, alert, pulse, screen, scale);
    }

    /** True if the glyphs ran out of room and were thrown away. All drawings so far are then void. */
    public boolean startOverIfFull() {
        return atlas.clearIfFull();
    }

    /** True once, if the drawings so far lack letters that new ones may have. */
    public boolean hasNewFonts() {
        return typesetter.hasNewFonts();
    }

    /** Queues the part that lies in the clip. */
    public void queue(Drawing drawing, Rect clip) {
        painter.add(drawing, clip);
    }

    /** Paints the queued drawings onto the framebuffer, which is bound. */
    public void paint(Framebuffer onto) {
        painter.flush(onto);
    }

    /**
     * Only on the CPU. Paints them onto an RGB32 picture that stands for an area of the screen. The picture is borrowed
     * until {@link #restorePictures}.
     */
    public void paint(Pixels picture, Rect area) {
        ((CpuPainter) painter).flush(picture, area);
    }

    /** Takes the drawings off those pictures again. */
    public void restorePictures() {
        if (painter instanceof CpuPainter onCpu) {
            onCpu.restore();
        }
    }

    @Override
    public void close() {
        painter.close();

        typesetter.close();
    }
}
