package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwExtensionSupported;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetProcAddress;

import dev.camwall.renderer.geometry.Rect;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWNativeGLX;
import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.system.JNI;

/** GLX_MESA_copy_sub_buffer: sends one rectangle to the X server, where a swap would send the whole window. */
record PartialPresent(long function, long display, long drawable) {
    /** Null where it is not offered. The window's context is current. */
    static @Nullable PartialPresent probe(long window) {
        if (glfwGetPlatform() != GLFW_PLATFORM_X11 || !glfwExtensionSupported("GLX_MESA_copy_sub_buffer")) {
            return null;
        }
        return new PartialPresent(
                glfwGetProcAddress("glXCopySubBufferMESA"),
                GLFWNativeX11.glfwGetX11Display(),
                GLFWNativeGLX.glfwGetGLXWindow(window));
    }

    void show(Rect area, int lowestRow) {
        // LWJGL has no call with two pointers and four ints. All six travel in registers, so longs do as well.
        JNI.invokePPPPPPV(display, drawable, area.x(), lowestRow, area.width(), area.height(), function);
    }
}
