package dev.camwall.renderer.window;

import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;

/**
 * X11's count of the time without input. For a fullscreen window GLFW stops only the server's own screen saver, while
 * power saving and desktops' lockers follow this count. Main thread.
 */
final class IdleTimer {
    private final long reset =
            Library.loadNative(IdleTimer.class, "dev.camwall", "libX11.so.6").getFunctionAddress("XResetScreenSaver");

    /** It goes out with the next wait for events. */
    void reset() {
        JNI.invokePI(GLFWNativeX11.glfwGetX11Display(), reset);
    }
}
