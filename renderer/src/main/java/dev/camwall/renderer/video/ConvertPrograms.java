package dev.camwall.renderer.video;

import static org.lwjgl.opengl.GL31C.glUniform1i;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.renderer.gl.CompileException;
import dev.camwall.renderer.gl.Compute;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Resources;
import java.util.HashMap;
import java.util.Map;

/** The programs that convert pictures, each compiled when it is first needed. */
final class ConvertPrograms implements AutoCloseable {
    /** {@code samples} is the shader's expression for a pixel's three values. */
    private record Variant(String samples, ColorSpace.Transfer transfer, Sampling.Shader shader, boolean computed) {}

    private final Map<Variant, Program> programs = new HashMap<>();

    /** @throws CompileException if the driver refuses it */
    Program of(PixelFormat format, ColorSpace.Transfer transfer, Sampling.Shader shader, boolean computed) {
        return programs.computeIfAbsent(
                new Variant(samplesOf(format), transfer, shader, computed), ConvertPrograms::compile);
    }

    /** The second texture of packed 4:2:2 has its bytes in the channels B, G, R and A. */
    private static String samplesOf(PixelFormat format) {
        return switch (format) {
            case NV12, P010 -> "luma(first).r, chroma(second).rg";
            case I420, YV12 -> "luma(first).r, chroma(second).r, chroma(third).r";
            case YUY2 -> "luma(first).r, chroma(second).ga";
            case UYVY -> "luma(first).g, chroma(second).br";
            case RGB24, RGB32, RGB565, RGB555 -> "luma(first).rgb";
        };
    }

    private static Program compile(Variant variant) {
        String body = "#define SAMPLES " + variant.samples + "\n#define " + variant.transfer + "\n"
                + variant.shader.defines() + text("convert.glsl") + text(variant.shader.file());
        Program program = variant.computed
                ? new Program("convert.comp", Compute.HEAD + "#define COMPUTED\n" + body + text("convert.comp"))
                : new Program("convert.frag", text("picture.vert"), Program.VERSION + body + text("convert.frag"));
        program.use();
        glUniform1i(program.uniform("second"), 1);
        glUniform1i(program.uniform("third"), 2);
        return program;
    }

    private static String text(String file) {
        return Resources.text(ConvertPrograms.class, file);
    }

    @Override
    public void close() {
        programs.values().forEach(Program::close);
    }
}
