package dev.camwall.renderer.overlay;

import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.text.Coverage;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.lwjgl.system.MemoryUtil;

/**
 * Reads the pixels under a drawing, blends here, and copies them back. Where GL runs on the CPU, those copies cost a
 * fraction of what its rasteriser takes to wake its threads and set up a label's triangles.
 */
final class CpuPainter implements OverlayPainter {
    private record Job(Drawing drawing, Rect clip) {}

    /** A larger patch is painted in pieces. A narrow one, such as a frame's side, may be tall. */
    private static final Size PIECE = new Size(512, 512);

    private static final int PIECE_PIXELS = 512 * 64;

    private static final int EVERY_OTHER_BYTE = 0x00ff00ff;
    private static final int HALVES = 0x00800080;

    private final long atlas = MemoryUtil.nmemCallocChecked(Atlas.SIZE.width(), Atlas.SIZE.height());
    private final int[] pixels = new int[PIECE_PIXELS];
    private final IntBuffer transfer = MemoryUtil.memAllocInt(pixels.length);
    private final List<Job> jobs = new ArrayList<>();
    private final Patches patches = new Patches();
    private final Texture texture;

    CpuPainter(TexturePool pool) {
        texture = pool.lease(TextureFormat.BGRA, PIECE);
    }

    @Override
    public void store(Rect texels, Coverage shape) {
        for (int row = 0; row < texels.height(); row++) {
            MemoryUtil.memCopy(
                    shape.address() + (long) row * shape.strideBytes(),
                    texelAt(texels.x(), texels.y() + row),
                    texels.width());
        }
    }

    private long texelAt(int u, int v) {
        return atlas + (long) v * Atlas.SIZE.width() + u;
    }

    @Override
    public void add(Drawing drawing, Rect clip) {
        if (clip.overlaps(drawing.bounds())) {
            jobs.add(new Job(drawing, clip));
        }
    }

    @Override
    public void flush(Framebuffer onto) {
        forEachPiece(Rect.of(onto.size()), (drawing, piece) -> paint(drawing, piece, onto));
    }

    /** The same onto an RGB32 picture that stands for an area of the screen, until {@link #restore}. */
    void flush(Pixels picture, Rect area) {
        Patches.Canvas canvas = Patches.Canvas.of(picture, area);
        forEachPiece(area, (drawing, piece) -> {
            patches.save(canvas, piece, pixels);
            blend(drawing.quads(), lastToHide(drawing.quads(), piece), piece);
            canvas.write(piece, pixels, 0);
        });
    }

    void restore() {
        patches.restore();
    }

    private void forEachPiece(Rect within, BiConsumer<Drawing, Rect> painter) {
        for (Job job : jobs) {
            Rect clip = job.clip.intersection(within);
            for (Rect patch : job.drawing.patches()) {
                Rect area = patch.intersection(clip);
                int rows = Math.min(PIECE.height(), PIECE_PIXELS / Math.max(1, Math.min(PIECE.width(), area.width())));
                for (int y = area.y(); y < area.bottom(); y += rows) {
                    for (int x = area.x(); x < area.right(); x += PIECE.width()) {
                        painter.accept(job.drawing, area.intersection(new Rect(x, y, PIECE.width(), rows)));
                    }
                }
            }
        }
        jobs.clear();
    }

    private void paint(Drawing drawing, Rect piece, Framebuffer onto) {
        int width = piece.width();
        int height = piece.height();
        int first = lastToHide(drawing.quads(), piece);
        if (first < 0) {
            onto.read(piece, MemoryUtil.memAddress(transfer));
            for (int row = 0; row < height; row++) {
                transfer.get((onto.topRowFirst() ? row : height - 1 - row) * width, pixels, row * width, width);
            }
        }
        blend(drawing.quads(), first, piece);
        transfer.put(0, pixels, 0, width * height);
        texture.write(Rect.of(piece.size()), MemoryUtil.memAddress(transfer), width * Integer.BYTES);
        onto.blit(texture.framebuffer(), piece.size(), piece);
    }

    /** Its index, or -1 if what lies under the piece shows through. */
    private static int lastToHide(List<Drawing.Quad> quads, Rect piece) {
        int last = quads.size() - 1;
        while (last >= 0 && !hides(quads.get(last), piece)) {
            last--;
        }
        return last;
    }

    private void blend(List<Drawing.Quad> quads, int first, Rect piece) {
        for (int i = Math.max(0, first); i < quads.size(); i++) {
            if (piece.overlaps(quads.get(i).area())) {
                blend(quads.get(i), piece);
            }
        }
    }

    private static boolean hides(Drawing.Quad quad, Rect piece) {
        return isSolid(quad) && quad.area().intersection(piece).equals(piece);
    }

    private static boolean isSolid(Drawing.Quad quad) {
        return quad.u() < 0 && quad.argb() >>> 24 == 255;
    }

    private void blend(Drawing.Quad quad, Rect piece) {
        Rect part = quad.area().intersection(piece);
        int opacity = quad.argb() >>> 24;
        int color = quad.argb() | 0xff000000;
        int width = part.width();
        for (int y = part.y(); y < part.bottom(); y++) {
            int first = (y - piece.y()) * piece.width() + part.x() - piece.x();
            if (isSolid(quad)) {
                Arrays.fill(pixels, first, first + width, color);
                continue;
            }
            if (quad.u() < 0) {
                int weight = weightOf(opacity, 255);
                for (int i = first; i < first + width; i++) {
                    pixels[i] = mix(pixels[i], color, weight);
                }
                continue;
            }
            long texels = texelAt(
                    quad.u() + part.x() - quad.area().x(),
                    quad.v() + y - quad.area().y());
            for (int i = 0; i < width; i++) {
                int coverage = MemoryUtil.memGetByte(texels + i) & 255;
                if (coverage != 0) {
                    pixels[first + i] = mix(pixels[first + i], color, weightOf(opacity, coverage));
                }
            }
        }
    }

    /** From 0 to 256, which takes the place of a division by 255 * 255. */
    private static int weightOf(int opacity, int coverage) {
        return (opacity * coverage * 258 + (1 << 15)) >> 16;
    }

    /** Two channels at a time. */
    private static int mix(int under, int over, int weight) {
        int rest = 256 - weight;
        int blueRed = (under & EVERY_OTHER_BYTE) * rest + (over & EVERY_OTHER_BYTE) * weight + HALVES;
        int greenAlpha = (under >>> 8 & EVERY_OTHER_BYTE) * rest + (over >>> 8 & EVERY_OTHER_BYTE) * weight + HALVES;
        return (blueRed >>> 8 & EVERY_OTHER_BYTE) | (greenAlpha & ~EVERY_OTHER_BYTE);
    }

    @Override
    public void close() {
        texture.close();
        MemoryUtil.memFree(transfer);
        MemoryUtil.nmemFree(atlas);
    }
}
