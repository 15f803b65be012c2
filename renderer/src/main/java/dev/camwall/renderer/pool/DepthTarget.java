package dev.camwall.renderer.pool;

import static org.lwjgl.opengl.GL11C.GL_RGBA8;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL14C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL30C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL30C.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL30C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL30C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL30C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL30C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL30C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL30C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL30C.glGenFramebuffers;
import static org.lwjgl.opengl.GL30C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL30C.glRenderbufferStorageMultisample;

import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.GlException;

/** Colour and depth to draw solids into, which only a blit can read. Render thread only. */
public final class DepthTarget implements AutoCloseable {
    private static final int SAMPLE_BYTES = 4;

    private final int color = glGenRenderbuffers();
    private final int depth = glGenRenderbuffers();
    private final Framebuffer framebuffer;
    private final MemoryAccount memory;

    /**
     * Leaves it bound.
     *
     * @param mostSamples for each pixel, as far as the driver has them; 0 for no multisampling
     * @throws GlException if the driver has no such target
     */
    public DepthTarget(TexturePool pool, Size size, int mostSamples) {
        int samples = Math.min(mostSamples, glGetInteger(GL_MAX_SAMPLES));
        memory = pool.newAccount();
        framebuffer = new Framebuffer(glGenFramebuffers(), size, true);
        framebuffer.bind();
        attach(color, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
        attach(depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
        if (glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            close();
            throw new GlException("the driver has no room for a 3D picture of " + size);
        }
    }

    private void attach(int buffer, int attachment, int format, int samples) {
        Size size = framebuffer.size();
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width(), size.height());
        glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        memory.add((long) size.width() * size.height() * Math.max(1, samples) * SAMPLE_BYTES);
    }

    public Framebuffer framebuffer() {
        return framebuffer;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer.name());
        glDeleteRenderbuffers(color);
        glDeleteRenderbuffers(depth);
        memory.close();
    }
}
