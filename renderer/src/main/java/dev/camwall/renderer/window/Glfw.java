package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import dev.camwall.renderer.gl.GlException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** GLFW is one for the process. Only the thread that has started it may call, and ending it destroys every window. */
final class Glfw {
    static final String TITLE = "camwall";

    /** Who has started it, and what a second user is told. */
    enum User {
        WINDOWS("another wall of this process has windows, and only one can"),
        HEADLESS("on this system, a process with headless walls cannot also have one with windows");

        private final String refusal;

        User(String refusal) {
            this.refusal = refusal;
        }
    }

    private static final AtomicReference<@Nullable User> USER = new AtomicReference<>();

    private Glfw() {}

    static void start(User user) {
        User other = USER.compareAndExchange(null, user);
        if (other != null) {
            throw new GlException((other == user ? user : User.HEADLESS).refusal);
        }
        // GLFW would try Wayland first, and print an error where there is none.
        if (Platform.get() == Platform.LINUX && !isSet("WAYLAND_DISPLAY")) {
            glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        // A hat would count as four more buttons, and a thumb on it would call presets.
        glfwInitHint(GLFW.GLFW_JOYSTICK_HAT_BUTTONS, GLFW.GLFW_FALSE);
        if (!GLFW.glfwInit()) {
            USER.set(null);
            throw failure("cannot reach a display" + (user == User.WINDOWS ? " (--headless runs without one)" : ""));
        }
    }

    static void end() {
        GLFW.glfwTerminate();
        USER.set(null);
    }

    /** Sets the hints for one kind of context after another, until {@code attempt} returns a window and not 0. */
    static long createWindow(LongSupplier attempt) {
        glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW.GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        for (int robustness : new int[] {GLFW.GLFW_LOSE_CONTEXT_ON_RESET, GLFW.GLFW_NO_ROBUSTNESS}) {
            // Profiles came with 3.2. A forward-compatible 3.1 has the same functions, and some boards have no more.
            for (int minorVersion = 2; minorVersion >= 1; minorVersion--) {
                glfwWindowHint(GLFW.GLFW_CONTEXT_ROBUSTNESS, robustness);
                glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
                glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, minorVersion);
                glfwWindowHint(
                        GLFW.GLFW_OPENGL_PROFILE,
                        minorVersion == 2 ? GLFW.GLFW_OPENGL_CORE_PROFILE : GLFW.GLFW_OPENGL_ANY_PROFILE);
                long handle = attempt.getAsLong();
                if (handle != 0) {
                    return handle;
                }
            }
        }
        throw failure("cannot open a window with OpenGL 3.1");
    }

    private static GlException failure(String what) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer why = stack.callocPointer(1);
            GLFW.glfwGetError(why);
            return new GlException(what + ": " + MemoryUtil.memUTF8Safe(why.get(0)));
        }
    }

    static boolean isWayland() {
        return GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WAYLAND;
    }

    static boolean isSet(String variable) {
        return !System.getenv().getOrDefault(variable, "").isEmpty();
    }
}
