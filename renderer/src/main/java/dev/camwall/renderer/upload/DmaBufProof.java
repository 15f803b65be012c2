package dev.camwall.renderer.upload;

import static org.lwjgl.opengl.GL31C.GL_RED;
import static org.lwjgl.opengl.GL31C.GL_RG;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL31C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL31C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL31C.glGetTexImage;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.TestPicture;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TexturePool;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.lwjgl.system.MemoryUtil;

/** Imports the test picture as a camera's frame would be, and reads the textures back. Render thread only. */
public final class DmaBufProof {
    private DmaBufProof() {}

    /** Borrows the test picture. Returns what was wrong, if anything was. */
    public static Optional<String> of(Frame testPicture, TexturePool pool) {
        PixelFormat format = testPicture.pixels().format();
        TilePicture picture = new TilePicture(pool);
        try {
            new DmaBufImport().copy(testPicture, picture);
            return matches(picture.texture(0), format, 0) && matches(picture.texture(1), format, 1)
                    ? Optional.empty()
                    : Optional.of("the test picture arrived wrong");
        } catch (DmaBufException refused) {
            return Optional.of(String.valueOf(refused.getMessage()));
        } finally {
            picture.clear();
        }
    }

    private static boolean matches(Texture texture, PixelFormat format, int plane) {
        ByteBuffer rows = MemoryUtil.memCalloc(texture.size().height(), texture.rowBytes());
        try {
            texture.bind(0);
            int type = format == PixelFormat.P010 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE;
            glGetTexImage(GL_TEXTURE_2D, 0, plane == 0 ? GL_RED : GL_RG, type, rows);
            return TestPicture.matches(format, plane, 0, rows, texture.rowBytes());
        } finally {
            MemoryUtil.memFree(rows);
        }
    }
}
