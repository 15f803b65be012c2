package dev.camwall.renderer.effect;

import static org.lwjgl.opengl.GL31C.glUniform1fv;
import static org.lwjgl.opengl.GL31C.glUniform1i;
import static org.lwjgl.opengl.GL31C.glUniform2f;
import static org.lwjgl.opengl.GL31C.glUniform3fv;

import dev.camwall.media.presentation.EffectParameter;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Compute;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Quad;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.slice.Band;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the effects of one screen's tiles share: programs and intermediate textures. Render thread only. */
public final class PassRunner implements AutoCloseable {
    /** The units that hold a camera's planes. A shader that names more samplers than it has inputs must not see those. */
    private static final int TEXTURE_UNITS = 3;

    private final Quad quad;
    private final TexturePool pool;
    private final PassPrograms programs = new PassPrograms();
    private final ComputePasses compute;
    private final Map<Size, Intermediates> bySize = new HashMap<>();

    public PassRunner(Quad quad, TexturePool pool, RenderPath path) {
        compute = new ComputePasses(path);
        this.quad = quad;
        this.pool = pool;
    }

    Intermediates join(Size size) {
        Intermediates intermediates = bySize.computeIfAbsent(size, any -> new Intermediates(size, pool));
        intermediates.users++;
        return intermediates;
    }

    void leave(Intermediates intermediates) {
        if (--intermediates.users == 0) {
            bySize.remove(intermediates.size);
            intermediates.clear();
        }
    }

    /** Returns why the pass is not as its file says, or nothing. A compute shader fills all bands at once. */
    String fill(PassGraph.Step step, List<Texture> inputs, Texture output, Band band) {
        Program program = compute.of(step.pass().shader());
        if (program == null) {
            return draw(step, inputs, band.of(output.framebuffer()), Rect.of(output.size()));
        }
        use(program, step, inputs, output.size());
        Compute.fill(output.name(), output.size());
        return "";
    }

    /** Returns the same as {@link #fill}, and leaves the framebuffer bound. */
    String draw(PassGraph.Step step, List<Texture> inputs, Framebuffer onto, Rect area) {
        PassPrograms.Compiled compiled = programs.of(step.pass().shader());
        use(compiled.program(), step, inputs, area.size());
        onto.bind();
        quad.draw(compiled.program(), onto, area);
        return compiled.fault();
    }

    private static void use(Program program, PassGraph.Step step, List<Texture> inputs, Size output) {
        program.use();
        for (int unit = TEXTURE_UNITS - 1; unit >= 0; unit--) {
            inputs.get(Math.min(unit, inputs.size() - 1)).bind(unit);
        }
        for (int unit = 1; unit < inputs.size(); unit++) {
            glUniform1i(program.uniform(step.pass().inputs().get(unit)), unit);
        }
        glUniform2f(program.uniform("pixel"), 1f / output.width(), 1f / output.height());
        for (EffectParameter parameter : step.tuned().effect().parameters()) {
            setUniform(program, parameter, step.tuned().valueOf(parameter));
        }
    }

    @Override
    public void close() {
        programs.close();
        compute.close();
    }

    /** The program is in use. */
    private static void setUniform(Program program, EffectParameter parameter, List<Double> value) {
        float[] floats = new float[value.size()];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = value.get(i).floatValue();
        }
        if (parameter.kind() == EffectParameter.Kind.COLOR) {
            glUniform3fv(program.uniform(parameter.name()), floats);
        } else {
            glUniform1fv(program.uniform(parameter.name()), floats);
        }
    }
}
