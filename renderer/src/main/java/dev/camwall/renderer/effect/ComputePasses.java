package dev.camwall.renderer.effect;

import static org.lwjgl.opengl.GL31C.GL_RGBA16F;
import static org.lwjgl.opengl.GL43C.GL_FRAMEBUFFER_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_FETCH_BARRIER_BIT;
import static org.lwjgl.opengl.GL43C.GL_WRITE_ONLY;
import static org.lwjgl.opengl.GL43C.glBindImageTexture;
import static org.lwjgl.opengl.GL43C.glDispatchCompute;
import static org.lwjgl.opengl.GL43C.glMemoryBarrier;

import dev.camwall.renderer.gl.CompileException;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.pool.Texture;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/**
 * Runs built-in passes between two intermediates as compute shaders. A data-centre GPU gives fragment shaders few of
 * its cores, and compute shaders all of them. Render thread only.
 */
final class ComputePasses implements AutoCloseable {
    private static final int GROUP_SIDE = 16;

    private final Map<Pass.Shader, Program> programs = new HashMap<>();
    private boolean usable;

    ComputePasses(RenderPath path) {
        GLCapabilities gl = GL.getCapabilities();
        usable = path == RenderPath.SHADER && gl.GL_ARB_compute_shader && gl.GL_ARB_shader_image_load_store;
    }

    /** Null if the pass must be drawn instead. A user's shader may use what only a fragment shader has. */
    @Nullable
    Program of(Pass.Shader shader) {
        if (!usable || !shader.isBuiltIn()) {
            return null;
        }
        try {
            return programs.computeIfAbsent(shader, ComputePasses::compile);
        } catch (CompileException olderLanguage) {
            usable = false;
            return null;
        }
    }

    private static Program compile(Pass.Shader shader) {
        String version = "#version 430\n#define GROUP_SIDE " + GROUP_SIDE + "\n";
        return new Program(shader.file(), version + shader.head("pass.comp") + shader.text());
    }

    /** Fills the texture with the program that is in use. */
    static void run(Texture output) {
        // Earlier passes may still be reading what the texture held, and later ones read it or draw into it.
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        glBindImageTexture(0, output.name(), 0, false, 0, GL_WRITE_ONLY, GL_RGBA16F);
        glDispatchCompute(groups(output.size().width()), groups(output.size().height()), 1);
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
    }

    private static int groups(int pixels) {
        return (pixels + GROUP_SIDE - 1) / GROUP_SIDE;
    }

    @Override
    public void close() {
        programs.values().forEach(Program::close);
    }
}
