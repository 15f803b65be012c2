package dev.camwall.renderer.gl;

import static org.lwjgl.opengl.ARBRobustness.glGetGraphicsResetStatusARB;
import static org.lwjgl.opengl.GL31C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL31C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL31C.glGetError;

import org.lwjgl.opengl.GL;

/** After a GPU reset, GL calls do nothing and say nothing, and the window keeps its last picture. */
public final class ContextWatch {
    private ContextWatch() {}

    /** Throws if the current context can no longer be trusted to draw. */
    public static void check() {
        if (GL.getCapabilities().GL_ARB_robustness && glGetGraphicsResetStatusARB() != GL_NO_ERROR) {
            throw new GlException("the GPU was reset");
        }
        if (glGetError() == GL_OUT_OF_MEMORY) {
            throw new GlException("the GPU is out of memory");
        }
    }
}
