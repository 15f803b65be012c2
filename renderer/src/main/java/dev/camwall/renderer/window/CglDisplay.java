package dev.camwall.renderer.window;

import dev.camwall.renderer.gl.GlException;
import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.macosx.MacOSXLibrary;

/**
 * A headless display on macOS. Even a hidden window would need the process's first thread, which an embedded wall does
 * not have, while CGL gives any thread a context with no window.
 */
final class CglDisplay implements Display {
    /** LWJGL's own binding of CGL finds its functions only once a context is current. */
    private static final SharedLibrary OPENGL =
            MacOSXLibrary.create("/System/Library/Frameworks/OpenGL.framework/OpenGL");

    private static final int CORE_PROFILE_3_2 = 0x3200;

    private final long context;
    private final Viewport viewport;

    CglDisplay(Viewport viewport) {
        this.viewport = viewport;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // A GPU with no monitor on it counts as offline.
            IntBuffer wanted =
                    stack.ints(CGL.kCGLPFAOpenGLProfile, CORE_PROFILE_3_2, CGL.kCGLPFAAllowOfflineRenderers, 0);
            PointerBuffer format = stack.callocPointer(1);
            PointerBuffer made = stack.callocPointer(1);
            int error = JNI.invokePPPI(
                    MemoryUtil.memAddress(wanted),
                    format.address(),
                    stack.nmalloc(4),
                    function("CGLChoosePixelFormat"));
            if (format.get(0) != 0) {
                error = JNI.invokePPPI(format.get(0), 0L, made.address(), function("CGLCreateContext"));
                JNI.invokePI(format.get(0), function("CGLDestroyPixelFormat"));
            }
            context = made.get(0);
            if (context == 0) {
                throw new GlException("macOS offers no OpenGL 3.2: CGL error " + error);
            }
        }
    }

    static long function(String name) {
        return OPENGL.getFunctionAddress(name);
    }

    @Override
    public Viewport viewport() {
        return viewport;
    }

    @Override
    public void attach() {
        int error = JNI.invokePI(context, function("CGLSetCurrentContext"));
        if (error != CGL.kCGLNoError) {
            throw new GlException("macOS cannot use its context: CGL error " + error);
        }
        GlFunctions.load(OPENGL::getFunctionAddress);
    }

    @Override
    public void detach() {
        GlFunctions.unload();
        JNI.invokePI(0L, function("CGLSetCurrentContext"));
    }

    @Override
    public Display reopen() {
        Display fresh = new CglDisplay(viewport);
        close();
        return fresh;
    }

    @Override
    public void close() {
        JNI.invokePI(context, function("CGLDestroyContext"));
    }
}
