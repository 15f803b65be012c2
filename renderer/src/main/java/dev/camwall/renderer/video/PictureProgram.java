package dev.camwall.renderer.video;

import static org.lwjgl.opengl.GL11C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL20C.glUniform1f;
import static org.lwjgl.opengl.GL31C.glBindVertexArray;
import static org.lwjgl.opengl.GL31C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL31C.glDrawArrays;
import static org.lwjgl.opengl.GL31C.glGenVertexArrays;

import dev.camwall.media.picture.Region;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Program;
import org.lwjgl.opengl.GL21C;

/** A shader that covers an area with a part of a picture, turned and mirrored. */
final class PictureProgram implements AutoCloseable {
    private final Program program;
    private final int yDirection;
    private final int toTexture;
    private final float[] matrix = new float[6];

    /** The shader makes its own corners, but a core context draws nothing without a vertex array. */
    private final int noVertices = glGenVertexArrays();

    PictureProgram(String fragmentShader) {
        program = new Program(PictureProgram.class, "picture", fragmentShader);
        yDirection = program.uniform("yDirection");
        toTexture = program.uniform("toTexture");
    }

    int uniform(String name) {
        return program.uniform(name);
    }

    void use() {
        program.use();
    }

    /** The program is in use, and its textures are bound. */
    void draw(Projection projection, Region part, Rect area, Framebuffer onto) {
        corner(projection, part, 1, 0, 0);
        corner(projection, part, 0, 1, 2);
        corner(projection, part, 0, 0, 4);
        for (int i = 0; i < 4; i++) {
            matrix[i] -= matrix[4 + i % 2];
        }
        glBindVertexArray(noVertices);
        onto.viewport(area);
        glUniform1f(yDirection, onto.yDirection());
        GL21C.glUniformMatrix3x2fv(toTexture, false, matrix);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    private void corner(Projection projection, Region part, int across, int down, int into) {
        int x = projection.mirrored() ? 1 - across : across;
        int y = down;
        for (int turn = 0; turn < projection.quarterTurns(); turn++) {
            int turned = 1 - x;
            x = y;
            y = turned;
        }
        matrix[into] = (float) (part.x() + x * part.width());
        matrix[into + 1] = (float) (part.y() + y * part.height());
    }

    @Override
    public void close() {
        glDeleteVertexArrays(noVertices);
        program.close();
    }
}
