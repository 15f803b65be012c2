package dev.camwall.renderer.video;

import static org.lwjgl.opengl.GL31C.glUniform1i;
import static org.lwjgl.opengl.GL31C.glUniform2f;
import static org.lwjgl.opengl.GL31C.glUniformMatrix4x3fv;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.CompileException;
import dev.camwall.renderer.gl.Compute;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Quad;
import dev.camwall.renderer.gl.Resources;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Inspection;
import dev.camwall.renderer.upload.TilePicture;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Scales a picture of any format and converts it to the screen's RGB, in one shader. */
final class Converter implements AutoCloseable {
    /** {@code samples} is the shader's expression for a pixel's three values. */
    private record Variant(String samples, ColorSpace.Transfer transfer, boolean shrinks, boolean computed) {}

    private record Conversion(ColorSpace color, boolean deep, Inspection.@Nullable Plane plane) {}

    /** Less shrinking than this is left to one bilinear tap. */
    private static final double SHRINKS_FROM = 1.01;

    /** From here on, a pixel takes so many taps that a compute shader and a copy cost less than a fragment shader. */
    private static final double COMPUTES_FROM = 2.5;

    private final Quad quad;
    private final TexturePool pool;
    private final Map<Variant, Program> programs = new HashMap<>();
    private final Map<Conversion, float[]> matrices = new HashMap<>();

    private boolean computes;

    /** All tiles pass through this one. A texture for each would have the pool allocate and free with every frame. */
    private @Nullable Texture shrunk;

    Converter(Quad quad, TexturePool pool) {
        this.quad = quad;
        this.pool = pool;
    }

    /** Compiles what most cameras need, so that a driver which cannot do it is known at the start. */
    void prepare() {
        programOf(new Variant(samplesOf(PixelFormat.NV12), ColorSpace.Transfer.SDR, true, false));
        computes = Compute.isOffered()
                && compiles(new Variant(samplesOf(PixelFormat.NV12), ColorSpace.Transfer.SDR, true, true));
    }

    /** A driver may have the extensions and not their language. */
    private boolean compiles(Variant variant) {
        try {
            programOf(variant);
            return true;
        } catch (CompileException olderLanguage) {
            return false;
        }
    }

    /** The mapping's framebuffer is bound. The colours are those of the textures. */
    void draw(TilePicture textures, ColorSpace color, Inspection.@Nullable Plane plane, Mapping mapping) {
        PixelFormat format = Objects.requireNonNull(textures.content()).format();
        Size size = textures.texture(0).size();
        float across = (float) (mapping.pixelWidth() * size.width());
        float down = (float) (mapping.pixelHeight() * size.height());
        boolean computed = computes && Math.max(across, down) >= COMPUTES_FROM;
        // A new texture is bound as it is made, so this comes before the picture's.
        Texture between = computed ? roomFor(mapping.area().size()) : null;
        Program program = programOf(new Variant(
                samplesOf(format),
                plane == null ? color.transfer() : ColorSpace.Transfer.SDR,
                Math.max(across, down) >= SHRINKS_FROM,
                computed));
        program.use();
        for (int i = textures.textureCount() - 1; i >= 0; i--) {
            textures.texture(i).bind(i);
        }
        boolean halvedDown = format.planeCount() > 1;
        glUniform2f(program.uniform("texels"), (float) size.width(), (float) size.height());
        glUniform2f(program.uniform("footprint"), across, down);
        glUniform2f(program.uniform("chromaScale"), 0.5f, halvedDown ? 0.5f : 1);
        glUniform2f(
                program.uniform("chromaShift"),
                (float) (0.5 - color.siting().x()),
                halvedDown ? (float) (0.5 - color.siting().y()) : 0);
        glUniformMatrix4x3fv(
                program.uniform("toRgb"),
                false,
                matrices.computeIfAbsent(
                        new Conversion(color, format == PixelFormat.P010, plane),
                        key -> YuvToRgb.matrix(key.color, key.deep, key.plane)));
        if (between == null) {
            mapping.draw(program, quad);
            return;
        }
        Size area = mapping.area().size();
        mapping.setUp(program);
        glUniform2f(program.uniform("pixels"), (float) area.width(), (float) area.height());
        Compute.fill(between.name(), area);
        mapping.onto().blit(between.framebuffer(), area, mapping.area());
    }

    private Texture roomFor(Size area) {
        Size room = shrunk == null
                ? area
                : Rect.of(shrunk.size()).union(Rect.of(area)).size();
        if (shrunk == null || !shrunk.hasSize(room.width(), room.height())) {
            if (shrunk != null) {
                shrunk.close();
            }
            shrunk = pool.lease(TextureFormat.RGBA16F, room);
        }
        return shrunk;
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

    private Program programOf(Variant variant) {
        Program program = programs.get(variant);
        if (program == null) {
            String defines = "#define SAMPLES " + variant.samples + "\n#define " + variant.transfer + "\n"
                    + (variant.shrinks ? "#define SHRINKS\n" : "");
            String body = defines + Resources.text(Converter.class, "convert.glsl");
            program = variant.computed
                    ? new Program("convert.comp", Compute.HEAD + body + Resources.text(Converter.class, "convert.comp"))
                    : new Program(
                            "convert.frag",
                            Resources.text(Converter.class, "picture.vert"),
                            Program.VERSION + body + Resources.text(Converter.class, "convert.frag"));
            program.use();
            glUniform1i(program.uniform("second"), 1);
            glUniform1i(program.uniform("third"), 2);
            programs.put(variant, program);
        }
        return program;
    }

    @Override
    public void close() {
        programs.values().forEach(Program::close);
        if (shrunk != null) {
            shrunk.close();
        }
    }
}
