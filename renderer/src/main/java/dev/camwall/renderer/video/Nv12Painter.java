package dev.camwall.renderer.video;

import static org.lwjgl.opengl.GL31C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE1;
import static org.lwjgl.opengl.GL31C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL31C.glActiveTexture;
import static org.lwjgl.opengl.GL31C.glBindVertexArray;
import static org.lwjgl.opengl.GL31C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL31C.glDrawArrays;
import static org.lwjgl.opengl.GL31C.glGenVertexArrays;
import static org.lwjgl.opengl.GL31C.glUniform1f;
import static org.lwjgl.opengl.GL31C.glUniform1i;
import static org.lwjgl.opengl.GL31C.glUniform2f;
import static org.lwjgl.opengl.GL31C.glUniformMatrix4x3fv;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.upload.TilePicture;
import java.util.HashMap;
import java.util.Map;

/** Converts and scales NV12 in one shader. */
final class Nv12Painter implements VideoPainter {
    private final Program program = new Program(Nv12Painter.class, "nv12");
    private final int yDirection = program.uniform("yDirection");
    private final int shownSize = program.uniform("shownSize");
    private final int yuvToRgb = program.uniform("yuvToRgb");
    private final Map<ColorSpace, float[]> matrices = new HashMap<>();

    /** The shader makes its own corners, but a core context draws nothing without a vertex array. */
    private final int noVertices = glGenVertexArrays();

    Nv12Painter() {
        program.use();
        glUniform1i(program.uniform("luma"), 0);
        glUniform1i(program.uniform("chroma"), 1);
    }

    @Override
    public void paint(TilePicture textures, Picture source, Rect area, Framebuffer onto) {
        program.use();
        glBindVertexArray(noVertices);
        glActiveTexture(GL_TEXTURE1);
        textures.plane(1).bind();
        glActiveTexture(GL_TEXTURE0);
        textures.plane(0).bind();
        onto.viewport(area);
        glUniform1f(yDirection, onto.yDirection());
        glUniform2f(shownSize, (float) area.width(), (float) area.height());
        glUniformMatrix4x3fv(yuvToRgb, false, matrices.computeIfAbsent(source.color(), YuvToRgb::matrix));
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(noVertices);
        program.close();
    }
}
