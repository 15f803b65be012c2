package dev.camwall.renderer.video;

import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE1;
import static org.lwjgl.opengl.GL13C.glActiveTexture;
import static org.lwjgl.opengl.GL20C.glUniform1i;
import static org.lwjgl.opengl.GL20C.glUniform2f;
import static org.lwjgl.opengl.GL21C.glUniformMatrix4x3fv;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Region;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.upload.TilePicture;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Converts and scales NV12 in one shader. Its textures hold the whole picture. */
final class Nv12Painter implements VideoPainter {
    private final PictureProgram program = new PictureProgram("nv12");
    private final int shownSize = program.uniform("shownSize");
    private final int yuvToRgb = program.uniform("yuvToRgb");
    private final Map<ColorSpace, float[]> matrices = new HashMap<>();

    Nv12Painter() {
        program.use();
        glUniform1i(program.uniform("luma"), 0);
        glUniform1i(program.uniform("chroma"), 1);
    }

    @Override
    public void paint(TilePicture textures, Projection projection, Projection.Placed placed, Framebuffer onto) {
        program.use();
        glActiveTexture(GL_TEXTURE1);
        textures.plane(1).bind();
        glActiveTexture(GL_TEXTURE0);
        textures.plane(0).bind();
        Size shown = projection.turned(placed.area().size());
        Region part = placed.source();
        glUniform2f(shownSize, (float) (shown.width() / part.width()), (float) (shown.height() / part.height()));
        ColorSpace color = Objects.requireNonNull(textures.source()).color();
        glUniformMatrix4x3fv(yuvToRgb, false, matrices.computeIfAbsent(color, YuvToRgb::matrix));
        program.draw(projection, part, placed.area(), onto);
    }

    @Override
    public void close() {
        program.close();
    }
}
