package dev.camwall.renderer.pool;

import static org.lwjgl.opengl.GL31C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL31C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL31C.GL_LINEAR;
import static org.lwjgl.opengl.GL31C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL31C.glBindFramebuffer;
import static org.lwjgl.opengl.GL31C.glBindTexture;
import static org.lwjgl.opengl.GL31C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL31C.glDeleteTextures;
import static org.lwjgl.opengl.GL31C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL31C.glGenFramebuffers;
import static org.lwjgl.opengl.GL31C.glGenTextures;
import static org.lwjgl.opengl.GL31C.glTexImage2D;
import static org.lwjgl.opengl.GL31C.glTexParameteri;

import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import org.jspecify.annotations.Nullable;

/** One GL texture of the pool, through all its uses. */
final class GlTexture {
    final int name = glGenTextures();
    final TextureFormat format;
    final Size size;
    int generation;
    long idleSinceFrame;
    private @Nullable Framebuffer framebuffer;

    GlTexture(TextureFormat format, Size size) {
        this.format = format;
        this.size = size;
        glBindTexture(GL_TEXTURE_2D, name);
        glTexImage2D(
                GL_TEXTURE_2D, 0, format.internal, size.width(), size.height(), 0, format.external, format.type, 0L);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    long bytes() {
        return (long) size.width() * size.height() * format.texelBytes;
    }

    Framebuffer framebuffer() {
        if (framebuffer == null) {
            framebuffer = new Framebuffer(glGenFramebuffers(), size, true);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.name());
            glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
        }
        return framebuffer;
    }

    void delete() {
        generation++;
        if (framebuffer != null) {
            glDeleteFramebuffers(framebuffer.name());
        }
        glDeleteTextures(name);
    }
}
