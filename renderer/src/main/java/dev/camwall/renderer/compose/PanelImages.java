package dev.camwall.renderer.compose;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.system.MemoryUtil;

/** The textures of the images in a scene's panels. Each is scaled once, and then only copied. Render thread only. */
final class PanelImages implements AutoCloseable {
    private final TexturePool pool;
    private Map<Shape.Image, Texture> textures = Map.of();

    PanelImages(TexturePool pool) {
        this.pool = pool;
    }

    /** It leaves any framebuffer bound. */
    void update(List<Panel> panels) {
        Map<Shape.Image, Texture> leaving = new HashMap<>(textures);
        textures = new HashMap<>();
        for (Panel panel : panels) {
            for (Shape shape : panel.shapes()) {
                if (shape instanceof Shape.Image image && !image.area().isEmpty()) {
                    textures.computeIfAbsent(
                            image, any -> Objects.requireNonNullElseGet(leaving.remove(image), () -> load(image)));
                }
            }
        }
        leaving.values().forEach(Texture::close);
    }

    private Texture load(Shape.Image image) {
        Size size = image.bitmap().size();
        IntBuffer pixels = MemoryUtil.memAllocInt(size.width() * size.height());
        try (Texture whole = pool.lease(TextureFormat.BGRA, size)) {
            image.bitmap().copyTo(pixels);
            whole.write(Rect.of(size), MemoryUtil.memAddress(pixels), whole.rowBytes());
            Texture scaled = pool.lease(TextureFormat.BGRA, image.area().size());
            Framebuffer from = whole.framebuffer();
            scaled.framebuffer().bind();
            scaled.framebuffer().blit(from, Rect.of(scaled.size()));
            return scaled;
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }

    boolean overlaps(Rect area) {
        return !textures.isEmpty()
                && textures.keySet().stream().anyMatch(image -> image.area().overlaps(area));
    }

    /** Over the areas that have just been painted. The framebuffer is bound. */
    void paint(List<Rect> painted, Framebuffer onto) {
        if (!textures.isEmpty()) {
            textures.forEach(
                    (image, texture) -> painted.forEach(area -> onto.copy(texture.framebuffer(), image.area(), area)));
        }
    }

    @Override
    public void close() {
        textures.values().forEach(Texture::close);
    }
}
