package dev.camwall.renderer.overlay;

import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Rect;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** Writes pieces over pictures in the host's memory, and keeps what was there, to put it back. Render thread only. */
final class Patches {
    /** An RGB32 picture, and where it is on the screen. */
    record Canvas(IntBuffer pixels, int rowPixels, Rect area) {
        static Canvas of(Pixels picture, Rect area) {
            Pixels.Plane plane = picture.planes().get(0);
            int rowPixels = plane.strideBytes() / Integer.BYTES;
            return new Canvas(MemoryUtil.memIntBuffer(plane.address(), rowPixels * picture.height()), rowPixels, area);
        }

        void read(Rect piece, int[] into, int at) {
            for (int row = 0; row < piece.height(); row++) {
                pixels.get(indexOf(piece, row), into, at + row * piece.width(), piece.width());
            }
        }

        void write(Rect piece, int[] from, int at) {
            for (int row = 0; row < piece.height(); row++) {
                pixels.put(indexOf(piece, row), from, at + row * piece.width(), piece.width());
            }
        }

        private int indexOf(Rect piece, int row) {
            return (piece.y() - area.y() + row) * rowPixels + piece.x() - area.x();
        }
    }

    private record Saved(Canvas canvas, Rect piece, int at) {}

    private final List<Saved> saved = new ArrayList<>();
    private int[] under = new int[0];
    private int used;

    /** Gives the piece's pixels, row after row, and keeps a copy. */
    void save(Canvas canvas, Rect piece, int[] into) {
        int count = piece.width() * piece.height();
        if (used + count > under.length) {
            under = Arrays.copyOf(under, Math.max(used + count, under.length * 3 / 2));
        }
        canvas.read(piece, into, 0);
        System.arraycopy(into, 0, under, used, count);
        saved.add(new Saved(canvas, piece, used));
        used += count;
    }

    /** The last comes first, as pieces may lie on one another. */
    void restore() {
        while (!saved.isEmpty()) {
            Saved last = saved.remove(saved.size() - 1);
            last.canvas.write(last.piece, under, last.at);
        }
        used = 0;
    }
}
