package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_AUTO_ICONIFY;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_DEPTH_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F11;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_ANY_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_STENCIL_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_X11_CLASS_NAME;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPostEmptyEvent;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowCloseCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowContentScaleCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwWaitEvents;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowHintString;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.GlException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;

/** A GLFW window. */
public final class Window implements Display.Visible {
    private static final String TITLE = "camwall";

    private final long handle;
    private final Placement placement;
    private final Listener listener;
    private volatile Viewport viewport;
    private @Nullable PartialPresent partialPresent;

    private Window(long handle, Placement placement, Listener listener) {
        this.handle = handle;
        this.placement = placement;
        this.listener = listener;
        this.viewport = measure(handle);
        Runnable repaint = () -> {
            viewport = measure(handle);
            listener.onRepaintNeeded();
        };
        glfwSetFramebufferSizeCallback(handle, (window, width, height) -> repaint.run());
        glfwSetWindowContentScaleCallback(handle, (window, across, down) -> repaint.run());
        glfwSetWindowRefreshCallback(handle, window -> repaint.run());
        GLFW.glfwSetWindowIconifyCallback(handle, (window, minimised) -> repaint.run());
        glfwSetWindowCloseCallback(handle, window -> listener.onCloseRequested());
        glfwSetKeyCallback(handle, (window, key, scancode, action, modifiers) -> onKey(key, action));
    }

    /** A null size takes most of the monitor. */
    public static Window open(@Nullable Size size, boolean fullscreen, Listener listener) {
        WindowSystem.start();
        Placement placement = new Placement(size);
        try {
            return new Window(create(placement, fullscreen ? GLFW.glfwGetPrimaryMonitor() : 0), placement, listener);
        } catch (GlException failed) {
            WindowSystem.stop();
            throw failed;
        }
    }

    private static long create(Placement placement, long monitor) {
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHintString(GLFW_X11_CLASS_NAME, TITLE);
        Size size = monitor == 0 ? placement.windowedSize() : Placement.sizeOf(monitor);
        for (int robustness : new int[] {GLFW.GLFW_LOSE_CONTEXT_ON_RESET, GLFW.GLFW_NO_ROBUSTNESS}) {
            // Profiles came with 3.2. A forward-compatible 3.1 has the same functions, and is all that some boards
            // have.
            for (int minorVersion = 2; minorVersion >= 1; minorVersion--) {
                glfwWindowHint(GLFW.GLFW_CONTEXT_ROBUSTNESS, robustness);
                glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
                glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minorVersion);
                glfwWindowHint(
                        GLFW_OPENGL_PROFILE, minorVersion == 2 ? GLFW_OPENGL_CORE_PROFILE : GLFW_OPENGL_ANY_PROFILE);
                long handle = glfwCreateWindow(size.width(), size.height(), TITLE, monitor, 0);
                if (handle != 0) {
                    return handle;
                }
            }
        }
        throw WindowSystem.failure("cannot open a window with OpenGL 3.1");
    }

    private static Viewport measure(long handle) {
        int[] width = new int[1];
        int[] height = new int[1];
        float[] scale = new float[1];
        glfwGetFramebufferSize(handle, width, height);
        glfwGetWindowContentScale(handle, scale, null);
        boolean minimised = GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_ICONIFIED) == GLFW_TRUE;
        return new Viewport(new Size(width[0], height[0]), Math.max(1, scale[0]), minimised);
    }

    private void onKey(int key, int action) {
        if (key == GLFW_KEY_F11 && action == GLFW_PRESS) {
            placement.toggleFullscreen(handle);
        }
    }

    @Override
    public Viewport viewport() {
        return viewport;
    }

    @Override
    public void awaitEvents() {
        glfwWaitEvents();
    }

    @Override
    public void interruptWait() {
        glfwPostEmptyEvent();
    }

    @Override
    public void attach() {
        glfwMakeContextCurrent(handle);
        GlFunctions.load(GLFW::glfwGetProcAddress);
        // Wayland never tears, and with vsync it may hold the swap of a hidden window for ever.
        glfwSwapInterval(GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WAYLAND ? 0 : 1);
        partialPresent = PartialPresent.probe(handle);
    }

    @Override
    public void swap() {
        glfwSwapBuffers(handle);
    }

    @Override
    public boolean canShowPart() {
        return partialPresent != null;
    }

    @Override
    public void showPart(Rect area, int lowestRow) {
        Objects.requireNonNull(partialPresent).show(area, lowestRow);
    }

    @Override
    public void detach() {
        GlFunctions.unload();
        glfwMakeContextCurrent(0);
    }

    /** GLFW gives a context only with a window. */
    @Override
    public Display reopen() {
        long monitor = GLFW.glfwGetWindowMonitor(handle);
        if (monitor == 0) {
            placement.remember(handle);
        }
        long fresh = create(placement, monitor);
        destroy();
        if (monitor == 0) {
            placement.restore(fresh);
        }
        return new Window(fresh, placement, listener);
    }

    private void destroy() {
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
    }

    @Override
    public void close() {
        destroy();
        WindowSystem.stop();
    }
}
