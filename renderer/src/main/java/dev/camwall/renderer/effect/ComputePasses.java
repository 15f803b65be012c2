package dev.camwall.renderer.effect;

import dev.camwall.renderer.gl.CompileException;
import dev.camwall.renderer.gl.Compute;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.handover.RenderPath;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs built-in passes between two intermediates as compute shaders. Render thread only. */
final class ComputePasses implements AutoCloseable {

    private final Map<Pass.Shader, Program> programs = new HashMap<>();
    private boolean usable;

    ComputePasses(RenderPath path) {
        usable = path == RenderPath.SHADER && Compute.isOffered();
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
        return new Program(shader.file(), Compute.HEAD + shader.head("pass.comp") + shader.text());
    }

    @Override
    public void close() {
        programs.values().forEach(Program::close);
    }
}
