package dev.camwall.renderer.gl;

import static org.lwjgl.opengl.GL31C.GL_RGBA16F;
import static org.lwjgl.opengl.GL43C.GL_FRAMEBUFFER_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_FETCH_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_WRITE_ONLY;
import static org.lwjgl.opengl.GL43C.glBindImageTexture;
import static org.lwjgl.opengl.GL43C.glDispatchCompute;
import static org.lwjgl.opengl.GL43C.glMemoryBarrier;

import dev.camwall.renderer.geometry.Size;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/**
 * Compute shaders that fill an RGBA16F texture, one invocation for each texel. A data-centre GPU gives fragment shaders
 * few of its cores, and compute shaders all of them. Render thread only.
 */
public final class Compute {
    private static final int GROUP_SIDE = 16;

    /** What such a shader starts with. The groups at the right and the bottom overhang, where a store does nothing. */
    public static final String HEAD = """
            #version 430
            layout(local_size_x = %d, local_size_y = %1$d) in;
            layout(rgba16f, binding = 0) writeonly uniform image2D camwallOutput;
            """.formatted(GROUP_SIDE);

    private Compute() {}

    public static boolean isOffered() {
        GLCapabilities gl = GL.getCapabilities();
        return gl.GL_ARB_compute_shader && gl.GL_ARB_shader_image_load_store;
    }

    /** With the program that is in use. */
    public static void fill(int texture, Size size) {
        // Earlier passes may still be reading what the texture held, and later ones read it or draw into it.
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        glBindImageTexture(0, texture, 0, false, 0, GL_WRITE_ONLY, GL_RGBA16F);
        glDispatchCompute(groups(size.width()), groups(size.height()), 1);
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
    }

    private static int groups(int pixels) {
        return (pixels + GROUP_SIDE - 1) / GROUP_SIDE;
    }
}
