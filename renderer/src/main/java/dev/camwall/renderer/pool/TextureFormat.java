package dev.camwall.renderer.pool;

import static org.lwjgl.opengl.GL31C.GL_BGRA;
import static org.lwjgl.opengl.GL31C.GL_R8;
import static org.lwjgl.opengl.GL31C.GL_RED;
import static org.lwjgl.opengl.GL31C.GL_RG;
import static org.lwjgl.opengl.GL31C.GL_RG8;
import static org.lwjgl.opengl.GL31C.GL_RGBA;

/** A texel's layout. Every channel is one byte. */
public enum TextureFormat {
    R8(GL_R8, GL_RED, 1),
    RG8(GL_RG8, GL_RG, 2),
    /** Unsized, so that Mesa stores it in the window's own byte order and a blit is a plain copy. */
    BGRA(GL_RGBA, GL_BGRA, 4);

    final int internal;
    final int external;
    final int texelBytes;

    TextureFormat(int internal, int external, int texelBytes) {
        this.internal = internal;
        this.external = external;
        this.texelBytes = texelBytes;
    }
}
