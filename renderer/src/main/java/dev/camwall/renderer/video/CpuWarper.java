package dev.camwall.renderer.video;

import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Circle;
import dev.camwall.renderer.geometry.Gaze;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * Draws a fisheye's views with no shader. Where OpenGL runs on the CPU, one filtered tap in a shader costs more than all
 * of this. The pixels are borrowed, and the framebuffer is bound. Render thread only.
 */
final class CpuWarper implements AutoCloseable {
    /** More parts than a screen with no GPU can draw. A view that turns leaves its old meshes to fall out. */
    private static final int MOST_MESHES = 64;

    private record Part(Circle circle, Gaze gaze) {}

    private final TexturePool pool;
    private final Map<Object, WarpMesh> meshes = new LinkedHashMap<>(MOST_MESHES, 1, true);

    /** All views pass through this one, and through {@link #rows}, which holds as many pixels. */
    private @Nullable Texture canvas;

    private long rows;

    CpuWarper(TexturePool pool) {
        this.pool = pool;
    }

    void draw(Pixels pixels, Circle circle, Gaze gaze, Framebuffer onto) {
        draw(pixels, meshOf(new Part(circle, gaze), () -> WarpMesh.of(circle, gaze)), onto, gaze.area());
    }

    /** The round picture beside them. */
    void draw(Pixels pixels, Mapping mapping) {
        Object view =
                List.of(mapping.projection(), mapping.part(), mapping.area().size());
        draw(pixels, meshOf(view, () -> WarpMesh.of(mapping)), mapping.onto(), mapping.area());
    }

    private WarpMesh meshOf(Object view, Supplier<WarpMesh> made) {
        WarpMesh mesh = meshes.computeIfAbsent(view, any -> made.get());
        if (meshes.size() > MOST_MESHES) {
            meshes.remove(meshes.keySet().iterator().next());
        }
        return mesh;
    }

    private void draw(Pixels pixels, WarpMesh mesh, Framebuffer onto, Rect area) {
        Rect band = area.intersection(onto.writable());
        if (band.isEmpty()) {
            return;
        }
        int top = band.y() - area.y();
        int rowBytes = mesh.size.width() * Integer.BYTES;
        Texture room = roomFor(mesh.size);
        new MeshResampler(pixels).fill(mesh, top, top + band.height(), rows);
        room.write(new Rect(0, top, mesh.size.width(), band.height()), rows + (long) top * rowBytes, rowBytes);
        onto.blit(room.framebuffer(), mesh.size, area);
    }

    private Texture roomFor(Size area) {
        if (canvas == null
                || canvas.size().width() < area.width()
                || canvas.size().height() < area.height()) {
            Size room = canvas == null
                    ? area
                    : Rect.of(canvas.size()).union(Rect.of(area)).size();
            close();
            rows = MemoryUtil.nmemAllocChecked((long) room.width() * room.height() * Integer.BYTES);
            canvas = pool.lease(TextureFormat.BGRA, room);
        }
        return canvas;
    }

    @Override
    public void close() {
        MemoryUtil.nmemFree(rows);
        rows = MemoryUtil.NULL;
        if (canvas != null) {
            canvas.close();
            canvas = null;
        }
    }
}
