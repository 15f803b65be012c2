package dev.camwall.renderer.video;

import static org.lwjgl.opengl.GL31C.glUniform1f;
import static org.lwjgl.opengl.GL31C.glUniform2f;
import static org.lwjgl.opengl.GL31C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL31C.glUniformMatrix3x2fv;

import dev.camwall.media.presentation.Lens;
import dev.camwall.renderer.geometry.Circle;
import dev.camwall.renderer.geometry.Gaze;
import dev.camwall.renderer.geometry.Ray;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes one part of a dewarped view from a fisheye's picture. The shader follows each pixel's ray through the lens.
 *
 * @param stencil null for a picture with no masks
 */
record Dewarper(Circle circle, Gaze gaze, Framebuffer onto, MaskPainter.@Nullable Stencil stencil) implements Sampling {
    /** Bilinear taps that are no further apart than this leave little aliasing. */
    private static final double TEXELS_FOR_A_TAP = 1.3;

    private static final List<Ray> AXES = List.of(new Ray(1, 0, 0), new Ray(0, 1, 0), new Ray(0, 0, 1));

    private record Variant(Lens.Curve curve, boolean panoramic, boolean shrinks, boolean masked) implements Shader {
        @Override
        public String file() {
            return "dewarp.glsl";
        }

        @Override
        public String defines() {
            return "#define TEXELS_FOR_A_TAP " + TEXELS_FOR_A_TAP + "\n#define " + curve + "\n"
                    + (panoramic ? "#define PANORAMIC\n" : "")
                    + (shrinks ? "#define SHRINKS\n" : "")
                    + (masked ? "#define MASKED\n" : "");
        }
    }

    /** Whether some pixel may need several taps of a texture of this size. */
    boolean shrinks(Size texels) {
        double focal = Math.max(circle.focalAcross() * texels.width(), circle.focalDown() * texels.height());
        return circle.longestStep(gaze) * focal > TEXELS_FOR_A_TAP;
    }

    Shader shader(boolean shrinks) {
        return new Variant(circle.lens().curve(), gaze.panoramic(), shrinks, stencil != null);
    }

    @Override
    public Rect area() {
        return gaze.area();
    }

    @Override
    public void setUp(Program program) {
        float width = (float) gaze.window().width();
        float height = (float) gaze.window().height();
        float top = (float) gaze.window().middle() - height / 2;
        glUniformMatrix3x2fv(program.uniform("toTexture"), false, new float[] {width, 0, 0, height, -width / 2, top});
        glUniform2f(program.uniform("pitch"), width / area().width(), height / area().height());
        float[] toCamera = new float[9];
        for (int column = 0; column < AXES.size(); column++) {
            Ray axis = circle.toCamera(gaze.levelled(AXES.get(column)));
            toCamera[3 * column] = (float) axis.x();
            toCamera[3 * column + 1] = (float) axis.y();
            toCamera[3 * column + 2] = (float) axis.z();
        }
        glUniformMatrix3fv(program.uniform("toCamera"), false, toCamera);
        Lens lens = circle.lens();
        glUniform2f(program.uniform("centre"), (float) lens.centreX(), (float) lens.centreY());
        glUniform2f(program.uniform("focal"), (float) circle.focalAcross(), (float) circle.focalDown());
        glUniform1f(program.uniform("rim"), (float) Math.cos(lens.rimAngle()));
        if (stencil != null) {
            stencil.setUp(program);
        }
    }
}
