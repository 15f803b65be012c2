package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_AUTO_ICONIFY;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_X11_CLASS_NAME;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowContentScaleCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowHintString;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.input.Input;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.glfw.GLFWPreeditCallback;
import org.lwjgl.system.JNI;

/** A GLFW window. Main thread, unless {@link Display} says otherwise. */
public final class Window implements Display.Visible {
    private static final long NANOS_PER_SECOND = 1_000_000_000;
    private static final int USUAL_HERTZ = 60;

    private final long handle;
    private final InputMethod inputMethod;
    private final @Nullable WaylandOutputs outputs;
    private final Placement placement;
    private final Listener listener;
    private final Set<Window> all;
    private final AtomicBoolean presented = new AtomicBoolean();
    private final boolean serverLacksGpu = XServer.lacksGpu();
    private boolean pointerShown = true;
    private boolean takesText;
    private boolean focused;
    private boolean used;
    private volatile long refreshNanos;
    private volatile Viewport viewport;
    private @Nullable PartialPresent partialPresent;

    /** Only on macOS. Render thread. */
    private long cglContext;

    /** It is one of {@code all} until it closes. */
    Window(Placement placement, Set<Window> all, Listener listener) {
        this.handle = create(placement);
        this.placement = placement;
        this.all = all;
        this.listener = listener;
        this.viewport = measure(handle, placement);
        inputMethod = InputMethod.of(handle);
        inputMethod.allow(false);
        outputs = Glfw.isWayland() ? new WaylandOutputs(handle, placement.monitors(), this::measureRefresh) : null;
        measureRefresh();
        glfwSetFramebufferSizeCallback(handle, (window, width, height) -> repaint());
        glfwSetWindowContentScaleCallback(handle, (window, across, down) -> repaint());
        glfwSetWindowRefreshCallback(handle, window -> repaint());
        GLFW.glfwSetWindowIconifyCallback(handle, (window, minimised) -> repaint());
        GLFW.glfwSetWindowFocusCallback(handle, (window, gained) -> {
            if (inputMethod.onFocus(gained)) {
                onFocus(gained);
            }
        });
        focused = GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_FOCUSED) == GLFW_TRUE;
        WindowInput.attach(handle, inputMethod, input -> {
            used = true;
            listener.onInput(input);
        });
        all.add(this);
    }

    private void repaint() {
        viewport = measure(handle, placement);
        measureRefresh();
        listener.onRepaintNeeded();
    }

    private void measureRefresh() {
        if (outputs != null || serverLacksGpu) {
            Stream<Monitors.Monitor> showing = outputs != null
                    ? outputs.monitor().stream()
                    : placement.monitors().all();
            int hertz = showing.mapToInt(Monitors.Monitor::hertz).max().orElse(0);
            refreshNanos = NANOS_PER_SECOND / (hertz > 0 ? hertz : USUAL_HERTZ);
        }
    }

    private void onFocus(boolean gained) {
        focused = gained;
        if (!gained) {
            listener.onInput(Input.Notice.FOCUS_LOST);
        }
    }

    /** A joystick belongs to no window. Like the keyboard, it steers only the one that has the focus. */
    void onJoystick(Input input) {
        if (focused || input instanceof Input.Plugged || input.equals(Input.Pushed.CENTRED)) {
            listener.onInput(input);
        }
    }

    private static long create(Placement placement) {
        glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
        glfwWindowHintString(GLFW_X11_CLASS_NAME, Glfw.TITLE);
        glfwWindowHintString(GLFW.GLFW_WAYLAND_APP_ID, Glfw.TITLE);
        glfwWindowHint(GLFW.GLFW_CENTER_CURSOR, GLFW_FALSE);
        return Glfw.createWindow(() -> placement.create(Glfw.TITLE));
    }

    private static Viewport measure(long handle, Placement placement) {
        int[] width = new int[1];
        int[] height = new int[1];
        float[] scale = new float[1];
        glfwGetFramebufferSize(handle, width, height);
        glfwGetWindowContentScale(handle, scale, null);
        boolean minimised = GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_ICONIFIED) == GLFW_TRUE;
        Size size = new Size(width[0], height[0]);
        return new Viewport(size, Viewport.scaleOf(size, scale[0]), minimised, !placement.isUnplugged());
    }

    public void toggleFullscreen() {
        placement.toggleFullscreen(handle, outputs == null ? Optional.empty() : outputs.monitor());
    }

    public void place(@Nullable String monitor, boolean fullscreen) {
        placement.change(handle, monitor, fullscreen);
        repaint();
    }

    public void showPointer(boolean shown) {
        pointerShown = shown;
        GLFW.glfwSetInputMode(handle, GLFW.GLFW_CURSOR, shown ? GLFW.GLFW_CURSOR_NORMAL : GLFW.GLFW_CURSOR_HIDDEN);
    }

    public void takeText(boolean on) {
        takesText = on;
        GLFW.glfwResetPreeditText(handle);
        inputMethod.allow(on);
    }

    /** Main thread. */
    public boolean hasGlxContext() {
        return GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_X11
                && GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_CONTEXT_CREATION_API) == GLFW.GLFW_NATIVE_CONTEXT_API;
    }

    /** Main thread. Holds for all windows that open from now on. */
    public static void createWithEgl(boolean egl) {
        glfwWindowHint(GLFW.GLFW_CONTEXT_CREATION_API, egl ? GLFW.GLFW_EGL_CONTEXT_API : GLFW.GLFW_NATIVE_CONTEXT_API);
    }

    /** Whether it has sent pixels since the last call. */
    boolean hasPresented() {
        return presented.getAndSet(false);
    }

    /** Whether it has had input since the last call. */
    boolean wasUsed() {
        boolean was = used;
        used = false;
        return was;
    }

    void onMonitorsChanged() {
        placement.onMonitorsChanged(handle);
        repaint();
    }

    @Override
    public Viewport viewport() {
        return viewport;
    }

    @Override
    public void attach() {
        glfwMakeContextCurrent(handle);
        GlFunctions.load(GLFW::glfwGetProcAddress);
        // Wayland never tears. There GLFW's vsync gives up after 20 ms and drops the frame, which may be the last.
        glfwSwapInterval(Glfw.isWayland() ? 0 : 1);
        partialPresent = PartialPresent.probe(handle);
        if (GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_COCOA) {
            cglContext = JNI.invokeP(CglDisplay.function("CGLGetCurrentContext"));
        }
    }

    /** On macOS, GLFW updates the context on the main thread at each move and resize. The update takes this lock. */
    @Override
    public void lock() {
        if (cglContext != 0) {
            JNI.invokePI(cglContext, CglDisplay.function("CGLLockContext"));
        }
    }

    @Override
    public void unlock() {
        if (cglContext != 0) {
            JNI.invokePI(cglContext, CglDisplay.function("CGLUnlockContext"));
        }
    }

    @Override
    public long refreshNanos() {
        return refreshNanos;
    }

    @Override
    public void swap() {
        presented.set(true);
        glfwSwapBuffers(handle);
    }

    @Override
    public boolean canShowPart() {
        return partialPresent != null;
    }

    @Override
    public boolean serverLacksGpu() {
        return serverLacksGpu;
    }

    @Override
    public void showPart(Rect area, int lowestRow) {
        presented.set(true);
        Objects.requireNonNull(partialPresent).show(area, lowestRow);
    }

    @Override
    public SharedPresent openSharedPresent() throws SharedPresentException {
        return SharedPresent.open(GLFWNativeX11.glfwGetX11Display(), GLFWNativeX11.glfwGetX11Window(handle));
    }

    @Override
    public void detach() {
        GlFunctions.unload();
        glfwMakeContextCurrent(0);
    }

    /** GLFW gives a context only with a window. */
    @Override
    public Display reopen() {
        placement.remember(handle);
        Window fresh = new Window(placement, all, listener);
        fresh.showPointer(pointerShown);
        fresh.takeText(takesText);
        close();
        return fresh;
    }

    @Override
    public void close() {
        onFocus(false);
        all.remove(this);
        Callbacks.glfwFreeCallbacks(handle);
        // The one kind that the call above does not know.
        Optional.ofNullable(GLFW.glfwSetPreeditCallback(handle, null)).ifPresent(GLFWPreeditCallback::free);
        glfwDestroyWindow(handle);
        if (outputs != null) {
            outputs.free();
        }
    }
}
