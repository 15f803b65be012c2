package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F11;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_GRAVE_ACCENT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_MENU;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Q;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;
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
import dev.camwall.renderer.input.KeysDown;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns one window's keys and mouse into {@link Input}. Main thread. */
final class WindowInput {
    private final Consumer<Input> out;
    private final KeysDown keys;
    private int lastKey;
    private boolean repeating;

    private WindowInput(Consumer<Input> out) {
        this.out = out;
        keys = new KeysDown(out);
    }

    static void attach(long handle, Consumer<Input> out) {
        WindowInput input = new WindowInput(out);
        glfwSetKeyCallback(
                handle, (window, key, scancode, action, modifiers) -> input.onKey(key, scancode, action, modifiers));
        glfwSetCharCallback(handle, (window, codePoint) -> input.onCharacter(codePoint));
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

    private void onKey(int code, int scancode, int action, int modifiers) {
        if (action == GLFW_RELEASE) {
            keys.up(scancode);
            return;
        }
        keys.down(scancode);
        lastKey = code;
        repeating = action == GLFW_REPEAT;
        boolean control = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
        Input.Key key = control && isQ(code) ? Input.Key.Q : named(code);
        if (key != null) {
            strike(new Input.Pressed(key, (modifiers & GLFW_MOD_SHIFT) != 0, control, repeating));
        }
    }

    /** By its label where that is Latin, else by its place. */
    private static boolean isQ(int code) {
        String label = code == GLFW_KEY_UNKNOWN ? null : glfwGetKeyName(code, 0);
        return (label != null && label.matches("[a-z]")) ? label.equals("q") : code == GLFW_KEY_Q;
    }

    private static Input.@Nullable Key named(int code) {
        return switch (code) {
            case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER -> Input.Key.ENTER;
            case GLFW_KEY_ESCAPE -> Input.Key.ESCAPE;
            case GLFW_KEY_BACKSPACE -> Input.Key.BACKSPACE;
            case GLFW_KEY_DELETE -> Input.Key.DELETE;
            case GLFW_KEY_LEFT -> Input.Key.LEFT;
            case GLFW_KEY_RIGHT -> Input.Key.RIGHT;
            case GLFW_KEY_UP -> Input.Key.UP;
            case GLFW_KEY_DOWN -> Input.Key.DOWN;
            case GLFW_KEY_PAGE_UP -> Input.Key.PAGE_UP;
            case GLFW_KEY_PAGE_DOWN -> Input.Key.PAGE_DOWN;
            case GLFW_KEY_HOME -> Input.Key.HOME;
            case GLFW_KEY_MENU -> Input.Key.MENU;
            case GLFW_KEY_F1 -> Input.Key.F1;
            case GLFW_KEY_F11 -> Input.Key.F11;
            default -> null;
        };
    }

    /** It follows its key's event. GLFW numbers the printable keys by their characters on a US keyboard. */
    private void onCharacter(int codePoint) {
        boolean printable = lastKey >= GLFW_KEY_SPACE && lastKey <= GLFW_KEY_GRAVE_ACCENT;
        strike(new Input.Typed(codePoint, printable ? Character.toLowerCase(lastKey) : 0, repeating));
    }

    private void strike(Input stroke) {
        if (repeating) {
            out.accept(stroke);
        } else {
            keys.strike(stroke);
        }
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
