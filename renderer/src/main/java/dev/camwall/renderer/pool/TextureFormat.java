package dev.camwall.renderer.pool;

import static org.lwjgl.opengl.GL31C.GL_BGRA;
import static org.lwjgl.opengl.GL31C.GL_HALF_FLOAT;
import static org.lwjgl.opengl.GL31C.GL_R16;
import static org.lwjgl.opengl.GL31C.GL_R8;
import static org.lwjgl.opengl.GL31C.GL_RED;
import static org.lwjgl.opengl.GL31C.GL_RG;
import static org.lwjgl.opengl.GL31C.GL_RG16;
import static org.lwjgl.opengl.GL31C.GL_RG8;
import static org.lwjgl.opengl.GL31C.GL_RGB;
import static org.lwjgl.opengl.GL31C.GL_RGB5_A1;
import static org.lwjgl.opengl.GL31C.GL_RGB8;
import static org.lwjgl.opengl.GL31C.GL_RGBA;
import static org.lwjgl.opengl.GL31C.GL_RGBA16F;
import static org.lwjgl.opengl.GL31C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL31C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL31C.GL_UNSIGNED_SHORT_1_5_5_5_REV;
import static org.lwjgl.opengl.GL31C.GL_UNSIGNED_SHORT_5_6_5;

/** A texel's layout. */
public enum TextureFormat {
    R8(GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1),
    RG8(GL_RG8, GL_RG, GL_UNSIGNED_BYTE, 2),
    R16(GL_R16, GL_RED, GL_UNSIGNED_SHORT, 2),
    RG16(GL_RG16, GL_RG, GL_UNSIGNED_SHORT, 4),
    RGB8(GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE, 3),
    /** Unsized, so that Mesa stores it in the window's own byte order and a blit is a plain copy. */
    BGRA(GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE, 4),
    /** Unsized, as OpenGL 3.1 has no name for it. */
    RGB565(GL_RGB, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 2),
    RGB555(GL_RGB5_A1, GL_BGRA, GL_UNSIGNED_SHORT_1_5_5_5_REV, 2),
    RGBA16F(GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8);

    final int internal;
    final int external;
    final int type;
    final int texelBytes;

    TextureFormat(int internal, int external, int type, int texelBytes) {
        this.internal = internal;
        this.external = external;
        this.type = type;
        this.texelBytes = texelBytes;
    }
}
