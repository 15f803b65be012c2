package dev.camwall.renderer.video;

import dev.camwall.media.picture.Region;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Program;
import dev.camwall.renderer.gl.Quad;
import org.lwjgl.opengl.GL21C;

/** A part of a texture, turned and mirrored over an area of a framebuffer. */
record Mapping(Projection projection, Region part, Framebuffer onto, Rect area) implements Sampling {
    /** The size of one of the area's pixels, in fractions of the texture. */
    double pixelWidth() {
        return part.width() / projection.turned(area.size()).width();
    }

    double pixelHeight() {
        return part.height() / projection.turned(area.size()).height();
    }

    /** The program is in use, and the framebuffer is bound. */
    void draw(Program program, Quad quad) {
        setUp(program);
        quad.draw(program, onto, area);
    }

    @Override
    public void setUp(Program program) {
        GL21C.glUniformMatrix3x2fv(program.uniform("toTexture"), false, toTexture());
    }

    /** From fractions of the area to those of the texture: the way across, the way down, and the start. */
    float[] toTexture() {
        float[] toTexture = new float[6];
        corner(1, 0, toTexture, 0);
        corner(0, 1, toTexture, 2);
        corner(0, 0, toTexture, 4);
        for (int i = 0; i < 4; i++) {
            toTexture[i] -= toTexture[4 + i % 2];
        }
        return toTexture;
    }

    private void corner(int across, int down, float[] into, int at) {
        int x = projection.mirrored() ? 1 - across : across;
        int y = down;
        for (int turn = 0; turn < projection.quarterTurns(); turn++) {
            int turned = 1 - x;
            x = y;
            y = turned;
        }
        into[at] = (float) (part.x() + x * part.width());
        into[at + 1] = (float) (part.y() + y * part.height());
    }
}
