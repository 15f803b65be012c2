package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorEnterCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowCloseCallback;

import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.input.Keyboard;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryUtil;

/** Turns one window's keys and mouse into {@link Input}. Main thread. */
final class WindowInput {
    private final Consumer<Input> out;

    private WindowInput(Consumer<Input> out) {
        this.out = out;
    }

    static void attach(long handle, InputMethod inputMethod, Consumer<Input> out) {
        WindowInput input = new WindowInput(out);
        Keyboard keyboard = new Keyboard(out, WindowInput::labelOf, inputMethod::leaksKeys);
        glfwSetKeyCallback(
                handle, (window, key, scancode, action, modifiers) -> keyboard.onKey(key, scancode, action, modifiers));
        glfwSetCharCallback(handle, (window, codePoint) -> keyboard.onCharacter(codePoint));
        // Except on X11, GLFW tells the input method that the window shows the unfinished word.
        GLFW.glfwSetPreeditCallback(
                handle,
                (window, length, text, blocks, blockSizes, focusedBlock, caret) ->
                        out.accept(new Input.Composing(textAt(text, length))));
        glfwSetCursorPosCallback(handle, input::onMove);
        glfwSetMouseButtonCallback(handle, (window, button, action, modifiers) -> input.onButton(button, action));
        glfwSetScrollCallback(handle, (window, across, up) -> out.accept(new Input.Scrolled(up)));
        glfwSetCursorEnterCallback(handle, (window, entered) -> {
            if (!entered) {
                out.accept(Input.Notice.POINTER_LEFT);
            }
        });
        glfwSetWindowCloseCallback(handle, window -> out.accept(Input.Notice.CLOSE_REQUESTED));
    }

    private static int labelOf(int key) {
        String label = glfwGetKeyName(key, 0);
        return label == null || label.isEmpty() ? 0 : label.codePointAt(0);
    }

    private static String textAt(long codePoints, int length) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            text.appendCodePoint(MemoryUtil.memGetInt(codePoints + (long) i * Integer.BYTES));
        }
        return text.toString();
    }

    private void onMove(long window, double x, double y) {
        int[] units = new int[1];
        int[] pixels = {1};
        // Only macOS and Wayland count the pointer in other units than pixels, and X11 would be asked over its socket.
        if (glfwGetPlatform() != GLFW_PLATFORM_X11) {
            glfwGetWindowSize(window, units, null);
            glfwGetFramebufferSize(window, pixels, null);
        }
        double ratio = (double) pixels[0] / Math.max(1, units[0]);
        out.accept(new Input.Moved((int) (x * ratio), (int) (y * ratio)));
    }

    private void onButton(int button, int action) {
        if (button == GLFW_MOUSE_BUTTON_LEFT || button == GLFW_MOUSE_BUTTON_RIGHT) {
            out.accept(new Input.Clicked(button == GLFW_MOUSE_BUTTON_RIGHT, action == GLFW_PRESS));
        }
    }
}
