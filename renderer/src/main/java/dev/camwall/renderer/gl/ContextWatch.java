package dev.camwall.renderer.gl;

import static org.lwjgl.opengl.ARBRobustness.glGetGraphicsResetStatusARB;
import static org.lwjgl.opengl.GL31C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL31C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL31C.glGetError;

import org.lwjgl.opengl.GL;

/** After a GPU reset, GL calls do nothing and say nothing, and the window keeps its last picture. */
public final class ContextWatch {
    /** A driver may hold one of each, and a lost context may give them without end. */
    private static final int KINDS_OF_ERROR = 8;

    private ContextWatch() {}

    /** Throws if the current context can no longer be trusted to draw. */
    public static void check() {
        if (GL.getCapabilities().GL_ARB_robustness && glGetGraphicsResetStatusARB() != GL_NO_ERROR) {
            throw new GlException("the GPU was reset");
        }
        checkMemory();
    }

    /** Throws if memory has run out since the last check. */
    public static void checkMemory() {
        if (ranOutOfMemory()) {
            throw new GlException("the GPU is out of memory");
        }
    }

    /** After a failure that has been dealt with, so that the next check does not find it again. */
    public static void forgetErrors() {
        ranOutOfMemory();
    }

    private static boolean ranOutOfMemory() {
        boolean ranOut = false;
        for (int i = 0; i < KINDS_OF_ERROR; i++) {
            int error = glGetError();
            if (error == GL_NO_ERROR) {
                break;
            }
            ranOut |= error == GL_OUT_OF_MEMORY;
        }
        return ranOut;
    }
}
