package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwExtensionSupported;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetProcAddress;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWNativeGLX;
import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.opengl.GLX13;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** GLX_MESA_copy_sub_buffer: sends one rectangle to the X server, where a swap would send the whole window. */
record PartialPresent(long function, long queryFunction, long display, long drawable) {
    /** Null where it is not offered. The window's context is current. */
    static @Nullable PartialPresent probe(long window) {
        if (glfwGetPlatform() != GLFW_PLATFORM_X11 || !glfwExtensionSupported("GLX_MESA_copy_sub_buffer")) {
            return null;
        }
        return new PartialPresent(
                glfwGetProcAddress("glXCopySubBufferMESA"),
                glfwGetProcAddress("glXQueryDrawable"),
                GLFWNativeX11.glfwGetX11Display(),
                GLFWNativeGLX.glfwGetGLXWindow(window));
    }

    Size sizeOnServer() {
        return new Size(query(GLX13.GLX_WIDTH), query(GLX13.GLX_HEIGHT));
    }

    private int query(int attribute) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer value = stack.callocInt(1);
            JNI.invokePPPV(display, drawable, attribute, MemoryUtil.memAddress(value), queryFunction);
            return value.get(0);
        }
    }

    void show(Rect area, int lowestRow) {
        // LWJGL has no call with two pointers and four ints. All six travel in registers, so longs do as well.
        JNI.invokePPPPPPV(display, drawable, area.x(), lowestRow, area.width(), area.height(), function);
    }
}
