package dev.camwall.renderer.window;

import dev.camwall.media.base.NanoClock;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.input.JoystickInput;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.glfw.GLFWJoystickCallback;
import org.lwjgl.system.MemoryStack;

/** GLFW's joysticks. It tells when one comes or goes, but their axes must be polled. Main thread. */
final class JoystickPoller {
    static final double POLL_SECONDS = 0.02;

    private final NanoClock clock;
    private final JoystickInput sticks;
    private final GLFWJoystickCallback onPlug = GLFWJoystickCallback.create(this::onPlug);
    private boolean searched;

    JoystickPoller(NanoClock clock, Consumer<Input> out) {
        this.clock = clock;
        sticks = new JoystickInput(out);
    }

    private void onPlug(int port, int event) {
        if (event == GLFW.GLFW_CONNECTED) {
            sticks.plug(port, Objects.requireNonNullElse(GLFW.glfwGetJoystickName(port), ""), clock.nanos());
        } else {
            sticks.unplug(port);
        }
    }

    /** Returns whether there is one, which wants polling again soon. */
    boolean poll() {
        if (!searched) {
            search();
        }
        if (!sticks.isEmpty()) {
            sticks.ports().forEach(this::read);
        }
        return !sticks.isEmpty();
    }

    /** It can be slow, so it waits until the windows are open. */
    private void search() {
        searched = true;
        for (int port = GLFW.GLFW_JOYSTICK_1; port <= GLFW.GLFW_JOYSTICK_LAST; port++) {
            if (GLFW.glfwJoystickPresent(port)) {
                onPlug(port, GLFW.GLFW_CONNECTED);
            }
        }
        GLFW.glfwSetJoystickCallback(onPlug);
    }

    /** Any of these calls may find the device gone, and then frees what the earlier ones returned. */
    private void read(int port) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            GLFWGamepadState pad = GLFWGamepadState.malloc(stack);
            if (GLFW.glfwGetGamepadState(port, pad)) {
                float[] axes = {
                    pad.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X),
                    pad.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y),
                    -pad.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y)
                };
                sticks.read(port, axes, down(pad.buttons()), clock.nanos());
            } else {
                float[] axes = copy(GLFW.glfwGetJoystickAxes(port));
                sticks.read(port, axes, down(GLFW.glfwGetJoystickButtons(port)), clock.nanos());
            }
        }
    }

    private static float[] copy(@Nullable FloatBuffer axes) {
        if (axes == null) {
            return new float[0];
        }
        float[] copy = new float[axes.remaining()];
        axes.get(copy);
        return copy;
    }

    private static BitSet down(@Nullable ByteBuffer buttons) {
        BitSet down = new BitSet();
        for (int i = 0; buttons != null && i < buttons.remaining(); i++) {
            down.set(i, buttons.get(i) == GLFW.GLFW_PRESS);
        }
        return down;
    }

    /** After GLFW has terminated. */
    void free() {
        onPlug.free();
    }
}
