package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwTerminate;

import dev.camwall.renderer.gl.GlException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** GLFW as a whole. Main thread. */
public final class WindowSystem {
    private WindowSystem() {}

    /** False on a Linux machine with no desktop, as over SSH. */
    public static boolean isPresent() {
        return Platform.get() != Platform.LINUX || isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
    }

    static void start() {
        // GLFW would try Wayland first, and print an error where there is none.
        if (Platform.get() == Platform.LINUX && !isSet("WAYLAND_DISPLAY")) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            throw failure("cannot reach a display (--headless runs without one)");
        }
    }

    static void stop() {
        glfwTerminate();
    }

    static GlException failure(String what) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer why = stack.callocPointer(1);
            glfwGetError(why);
            return new GlException(what + ": " + MemoryUtil.memUTF8Safe(why.get(0)));
        }
    }

    private static boolean isSet(String variable) {
        return !System.getenv().getOrDefault(variable, "").isEmpty();
    }
}
