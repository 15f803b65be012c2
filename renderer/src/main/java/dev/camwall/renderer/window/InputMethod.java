package dev.camwall.renderer.window;

import java.nio.ByteBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeCocoa;
import org.lwjgl.glfw.GLFWNativeWin32;
import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.macosx.MacOSXLibrary;
import org.lwjgl.system.macosx.ObjCRuntime;

/**
 * Keeps one window's keys from the system's input method, which would take the letters for a word, except while text
 * is typed. GLFW's own switch does nothing on X11, and elsewhere changes the operator's choice. Main thread.
 */
interface InputMethod {
    /** GLFW leaves no way to do it on Wayland. */
    static InputMethod of(long window) {
        return switch (GLFW.glfwGetPlatform()) {
            case GLFW.GLFW_PLATFORM_WIN32 -> new Imm(GLFWNativeWin32.glfwGetWin32Window(window));
            case GLFW.GLFW_PLATFORM_COCOA -> new Cocoa(GLFWNativeCocoa.glfwGetCocoaView(window));
            case GLFW.GLFW_PLATFORM_X11 -> Xim.isNamed() ? new Xim(window) : allowed -> {};
            default -> allowed -> {};
        };
    }

    void allow(boolean allowed);

    /** Returns whether the focus has really changed. */
    default boolean onFocus(boolean gained) {
        return true;
    }

    /** Whether GLFW reports also the keys that the input method takes for itself. */
    default boolean leaksKeys() {
        return false;
    }

    /** Windows: a window with no input context gets plain keys. */
    record Imm(long hwnd) implements InputMethod {
        private static final SharedLibrary IMM32 = Library.loadNative(Imm.class, "dev.camwall", "imm32");
        private static final int IACE_DEFAULT = 0x10;

        @Override
        public void allow(boolean allowed) {
            JNI.callPPI(hwnd, 0L, allowed ? IACE_DEFAULT : 0, IMM32.getFunctionAddress("ImmAssociateContextEx"));
        }
    }

    /** macOS: the view takes only Latin input sources, as a password field does. */
    record Cocoa(long view) implements InputMethod {
        private static final long SEND = ObjCRuntime.getLibrary().getFunctionAddress("objc_msgSend");
        private static final long ONLY_LATIN = onlyLatin();

        private static long onlyLatin() {
            long locale = MacOSXLibrary.create("/System/Library/Frameworks/AppKit.framework/AppKit")
                    .getFunctionAddress("NSAllRomanInputSourcesLocaleIdentifier");
            long array = JNI.invokePPP(ObjCRuntime.objc_getClass("NSArray"), ObjCRuntime.sel_getUid("new"), SEND);
            long add = ObjCRuntime.sel_getUid("arrayByAddingObject:");
            long locales = JNI.invokePPPP(array, add, MemoryUtil.memGetAddress(locale), SEND);
            return JNI.invokePPP(locales, ObjCRuntime.sel_getUid("retain"), SEND);
        }

        @Override
        public void allow(boolean allowed) {
            long context = JNI.invokePPP(view, ObjCRuntime.sel_getUid("inputContext"), SEND);
            long set = ObjCRuntime.sel_getUid("setAllowedInputSourceLocales:");
            JNI.invokePPPV(context, set, allowed ? 0 : ONLY_LATIN, SEND);
        }
    }

    /**
     * X11: Xlib gives keys to the input method only while the input context has the focus. GLFW keeps the context to
     * itself, but sets and unsets its focus at each focus event, so such an event is put at the head of its queue.
     */
    final class Xim implements InputMethod {
        private static final int FOCUS_IN = 9;
        private static final int FOCUS_OUT = 10;

        // An XEvent is 24 longs. Before the window come the type, the serial, a flag and the display.
        private static final int EVENT_BYTES = 24 * Pointer.CLONG_SIZE;
        private static final int DISPLAY_AT = 3 * Pointer.CLONG_SIZE;
        private static final int WINDOW_AT = 4 * Pointer.CLONG_SIZE;

        private final long putBack =
                Library.loadNative(Xim.class, "dev.camwall", "libX11.so.6").getFunctionAddress("XPutBackEvent");
        private final long window;
        private boolean allowed = true;
        private boolean focused;
        private boolean contextFocused;
        private boolean ownEventIsNext;

        private Xim(long window) {
            this.window = window;
        }

        private static boolean isNamed() {
            return System.getenv().getOrDefault("XMODIFIERS", "").matches(".*@im=(?!none|local).+");
        }

        @Override
        public void allow(boolean allowed) {
            this.allowed = allowed;
            settle();
        }

        @Override
        public boolean onFocus(boolean gained) {
            boolean real = !ownEventIsNext;
            ownEventIsNext = false;
            contextFocused = gained;
            focused = real ? gained : focused;
            settle();
            return real;
        }

        @Override
        public boolean leaksKeys() {
            return contextFocused;
        }

        private void settle() {
            if (ownEventIsNext || !focused || contextFocused == allowed) {
                return;
            }
            ownEventIsNext = true;
            try (MemoryStack stack = MemoryStack.stackPush()) {
                ByteBuffer event = stack.calloc(Pointer.POINTER_SIZE, EVENT_BYTES);
                long at = MemoryUtil.memAddress(event.putInt(0, allowed ? FOCUS_IN : FOCUS_OUT));
                long display = GLFWNativeX11.glfwGetX11Display();
                MemoryUtil.memPutAddress(at + DISPLAY_AT, display);
                MemoryUtil.memPutCLong(at + WINDOW_AT, GLFWNativeX11.glfwGetX11Window(window));
                JNI.invokePPI(display, at, putBack);
            }
        }
    }
}
