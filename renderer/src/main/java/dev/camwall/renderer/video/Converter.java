package dev.camwall.renderer.video;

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
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Inspection;
import dev.camwall.renderer.upload.TilePicture;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Scales or dewarps a picture of any format and converts it to the screen's RGB, in one shader. */
final class Converter implements AutoCloseable {
    private record Scaling(boolean shrinks) implements Sampling.Shader {
        @Override
        public String file() {
            return "scale.glsl";
        }

        @Override
        public String defines() {
            return shrinks ? "#define SHRINKS\n" : "";
        }
    }

    private record Conversion(ColorSpace color, boolean deep, Inspection.@Nullable Plane plane) {}

    /** Less shrinking than this is left to one bilinear tap. */
    private static final double SHRINKS_FROM = 1.01;

    /** From here on, a pixel takes so many taps that a compute shader and a copy cost less than a fragment shader. */
    private static final double COMPUTES_FROM = 2.5;

    private final Quad quad;
    private final TexturePool pool;
    private final ConvertPrograms programs = new ConvertPrograms();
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
        programs.of(PixelFormat.NV12, ColorSpace.Transfer.SDR, new Scaling(true), false);
        computes = Compute.isOffered() && compilesCompute();
    }

    /** A driver may have the extensions and not their language. */
    private boolean compilesCompute() {
        try {
            programs.of(PixelFormat.NV12, ColorSpace.Transfer.SDR, new Scaling(true), true);
            return true;
        } catch (CompileException olderLanguage) {
            return false;
        }
    }

    /** The mapping's framebuffer is bound. The colours are those of the textures. */
    void draw(TilePicture textures, ColorSpace color, Inspection.@Nullable Plane plane, Mapping mapping) {
        Size size = textures.texture(0).size();
        float across = (float) (mapping.pixelWidth() * size.width());
        float down = (float) (mapping.pixelHeight() * size.height());
        double shrinking = Math.max(across, down);
        Texture between = roomFor(mapping, shrinking >= COMPUTES_FROM);
        Program program = use(textures, color, plane, new Scaling(shrinking >= SHRINKS_FROM), between != null);
        glUniform2f(program.uniform("footprint"), across, down);
        run(program, mapping, between);
    }

    /** The same for one part of a dewarped view. */
    void draw(TilePicture textures, ColorSpace color, Inspection.@Nullable Plane plane, Dewarper part) {
        boolean shrinks = part.shrinks(textures.texture(0).size());
        Texture between = roomFor(part, shrinks);
        run(use(textures, color, plane, part.shader(shrinks), between != null), part, between);
    }

    private Program use(
            TilePicture textures,
            ColorSpace color,
            Inspection.@Nullable Plane plane,
            Sampling.Shader shader,
            boolean computed) {
        PixelFormat format = Objects.requireNonNull(textures.content()).format();
        Size size = textures.texture(0).size();
        Program program =
                programs.of(format, plane == null ? color.transfer() : ColorSpace.Transfer.SDR, shader, computed);
        program.use();
        for (int i = textures.textureCount() - 1; i >= 0; i--) {
            textures.texture(i).bind(i);
        }
        boolean halvedDown = format.planeCount() > 1;
        glUniform2f(program.uniform("texels"), (float) size.width(), (float) size.height());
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
        return program;
    }

    private void run(Program program, Sampling sampling, @Nullable Texture between) {
        sampling.setUp(program);
        if (between == null) {
            quad.draw(program, sampling.onto(), sampling.area());
            return;
        }
        Size area = sampling.area().size();
        glUniform2f(program.uniform("pixels"), (float) area.width(), (float) area.height());
        Compute.fill(between.name(), area);
        sampling.onto().blit(between.framebuffer(), area, sampling.area());
    }

    /** For a compute shader, if one is to run. A new texture is bound as it is made, so call before binding others. */
    private @Nullable Texture roomFor(Sampling sampling, boolean manyTaps) {
        if (!computes || !manyTaps) {
            return null;
        }
        Size area = sampling.area().size();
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

    @Override
    public void close() {
        programs.close();
        if (shrunk != null) {
            shrunk.close();
        }
    }
}
