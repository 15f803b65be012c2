package dev.camwall.renderer.window;

import java.util.stream.Stream;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** What the X server can do. Main thread. */
final class XServer {
    private XServer() {}

    /**
     * Whether this is X11, and the server has no way to take a GPU's buffers, as with Xvfb and most remote desktops. A
     * swap then sends every pixel of the window, and waits for no monitor.
     */
    static boolean lacksGpu() {
        if (GLFW.glfwGetPlatform() != GLFW.GLFW_PLATFORM_X11) {
            return false;
        }
        try (SharedLibrary xlib = Library.loadNative(XServer.class, "dev.camwall", "libX11.so.6");
                MemoryStack stack = MemoryStack.stackPush()) {
            long query = APIUtil.apiGetFunctionAddress(xlib, "XQueryExtension");
            long display = GLFWNativeX11.glfwGetX11Display();
            long unread = MemoryUtil.memAddress(stack.mallocInt(1));
            return Stream.of("DRI3", "DRI2", "NV-GLX")
                    .map(name -> MemoryUtil.memAddress(stack.ASCII(name)))
                    .allMatch(name -> JNI.invokePPPPPI(display, name, unread, unread, unread, query) == 0);
        }
    }
}
