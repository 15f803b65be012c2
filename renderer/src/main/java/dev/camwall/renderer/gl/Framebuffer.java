package dev.camwall.renderer.gl;

import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL12C.GL_BGRA;
import static org.lwjgl.opengl.GL31C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL31C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL31C.GL_LINEAR;
import static org.lwjgl.opengl.GL31C.GL_NEAREST;
import static org.lwjgl.opengl.GL31C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL31C.GL_RGB;
import static org.lwjgl.opengl.GL31C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL31C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL31C.glBindFramebuffer;
import static org.lwjgl.opengl.GL31C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL31C.glClear;
import static org.lwjgl.opengl.GL31C.glClearColor;
import static org.lwjgl.opengl.GL31C.glDisable;
import static org.lwjgl.opengl.GL31C.glEnable;
import static org.lwjgl.opengl.GL31C.glReadPixels;
import static org.lwjgl.opengl.GL31C.glScissor;
import static org.lwjgl.opengl.GL31C.glViewport;

import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * Somewhere to draw, addressed from its top left corner.
 *
 * <p>A texture holds its top row first, while GL counts a window's rows from the bottom. Mesa's software driver turns a
 * blit into a plain copy only when the rows of both sides run the same way in memory, so each keeps its own order.
 *
 * @param scissor all that {@link #clear}, {@link #draw} and {@link #blit} may change, or null for no limit
 */
public record Framebuffer(
        int name, Size size, boolean topRowFirst, @Nullable Rect scissor) {
    public Framebuffer(int name, Size size, boolean topRowFirst) {
        this(name, size, topRowFirst, null);
    }

    public static Framebuffer ofWindow(Size size) {
        return new Framebuffer(0, size, false);
    }

    public void bind() {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, name);
    }

    public Framebuffer within(Rect part) {
        return new Framebuffer(name, size, topRowFirst, part);
    }

    /** Its scissor, or else all of it. */
    public Rect writable() {
        return scissor == null ? Rect.of(size) : scissor;
    }

    /** Must be bound. Makes draw calls, with the scissor in force. */
    public void draw(Runnable calls) {
        if (scissor == null) {
            calls.run();
        } else {
            scissored(scissor, calls);
        }
    }

    private void scissored(Rect area, Runnable calls) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(area.x(), lowestRow(area), Math.max(0, area.width()), Math.max(0, area.height()));
        try {
            calls.run();
        } finally {
            glDisable(GL_SCISSOR_TEST);
        }
    }

    /** Multiplies a clip-space y that grows downwards. */
    public float yDirection() {
        return topRowFirst ? 1 : -1;
    }

    /** The rectangle's y as GL's functions take it. */
    public int lowestRow(Rect area) {
        return topRowFirst ? area.y() : size.height() - area.bottom();
    }

    public void viewport(Rect area) {
        glViewport(area.x(), lowestRow(area), area.width(), area.height());
    }

    /** Must be bound. */
    public void clear(Rect area, int rgb) {
        glClearColor((rgb >> 16 & 255) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, 1);
        scissored(scissor == null ? area : area.intersection(scissor), () -> glClear(GL_COLOR_BUFFER_BIT));
    }

    /** Must be bound. Copies the whole of a texture's framebuffer into the area. */
    public void blit(Framebuffer from, Rect area) {
        blit(from, from.size, area);
    }

    /** The same for a part that begins at the texture's first pixel. Under a scissor, it has the area's size. */
    public void blit(Framebuffer from, Size part, Rect area) {
        if (scissor == null) {
            blit(from, Rect.of(part), area);
        } else {
            copy(from, area, scissor);
        }
    }

    /** The same for only what falls in the clip, from a texture of the area's size. A scissor would be no plain copy. */
    public void copy(Framebuffer from, Rect area, Rect clip) {
        Rect part = area.intersection(clip);
        if (!part.isEmpty()) {
            blit(from, new Rect(part.x() - area.x(), part.y() - area.y(), part.width(), part.height()), part);
        }
    }

    private void blit(Framebuffer from, Rect part, Rect area) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from.name);
        int top = topRowFirst ? area.y() : size.height() - area.y();
        int bottom = topRowFirst ? area.bottom() : size.height() - area.bottom();
        int filter = part.width() == area.width() && part.height() == area.height() ? GL_NEAREST : GL_LINEAR;
        glBlitFramebuffer(
                part.x(),
                part.y(),
                part.right(),
                part.bottom(),
                area.x(),
                top,
                area.right(),
                bottom,
                GL_COLOR_BUFFER_BIT,
                filter);
    }

    /** The caller closes the result. */
    public Still read() {
        ByteBuffer pixels = MemoryUtil.memAlloc(size.width() * size.height() * Integer.BYTES);
        read(Rect.of(size), MemoryUtil.memAddress(pixels));
        return Still.ofBgrx(size.width(), size.height(), topRowFirst, pixels, () -> MemoryUtil.memFree(pixels));
    }

    /** Into native memory, as BGRA with no padding, in this framebuffer's order of rows. */
    public void read(Rect area, long address) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, name);
        // The framebuffer's own format is a plain copy. Any other holds the render thread for longer than a frame.
        glReadPixels(area.x(), lowestRow(area), area.width(), area.height(), GL_BGRA, GL_UNSIGNED_BYTE, address);
    }

    /** Whether the driver's buffer has this size. The window cannot tell: it may have changed and changed back. */
    public boolean hasItsSize() {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, name);
        return hasPixel(size.width() - 1, size.height() - 1)
                && !hasPixel(size.width(), 0)
                && !hasPixel(0, size.height());
    }

    /** Mesa writes nothing for a pixel outside the buffer. */
    private static boolean hasPixel(int x, int y) {
        float[] pixel = {-1, -1, -1};
        glReadPixels(x, y, 1, 1, GL_RGB, GL_FLOAT, pixel);
        return pixel[0] >= 0;
    }
}
