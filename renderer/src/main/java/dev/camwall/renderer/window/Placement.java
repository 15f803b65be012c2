package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_POSITION_X;
import static org.lwjgl.glfw.GLFW.GLFW_POSITION_Y;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwHideWindow;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Where a window belongs. It outlasts fullscreen, a lost context and an unplugged monitor. Main thread. */
final class Placement {
    private static final Rect WITHOUT_MONITOR = new Rect(0, 0, 1280, 720);
    private static final double SHARE_OF_MONITOR = 0.8;

    private final Monitors monitors;
    private @Nullable String chosen;
    private boolean fullscreen;
    private Rect windowed;

    /** With no monitor chosen: the one that fullscreen began on. */
    private @Nullable String filled;

    Placement(Monitors monitors, @Nullable String chosen, boolean fullscreen, @Nullable Size wanted) {
        this.monitors = monitors;
        this.chosen = chosen;
        this.fullscreen = fullscreen;
        Rect desktop = monitor().map(Monitors.Monitor::area).orElse(WITHOUT_MONITOR);
        Size most = new Size((int) (desktop.width() * SHARE_OF_MONITOR), (int) (desktop.height() * SHARE_OF_MONITOR));
        windowed = centred(
                wanted != null ? wanted : Rect.of(most).contain(16.0 / 9).size(), desktop);
    }

    private static Rect centred(Size size, Rect on) {
        return new Rect(
                on.x() + Math.max(0, (on.width() - size.width()) / 2),
                on.y() + Math.max(0, (on.height() - size.height()) / 2),
                size.width(),
                size.height());
    }

    private Optional<Monitors.Monitor> monitor() {
        return chosen != null
                ? monitors.find(chosen)
                : Optional.ofNullable(filled).flatMap(monitors::find).or(monitors::primary);
    }

    Monitors monitors() {
        return monitors;
    }

    boolean isUnplugged() {
        return chosen != null && monitor().isEmpty();
    }

    /** Makes the window with the hints that are set. Returns 0 if that fails. */
    long create(String title) {
        Optional<Monitors.Monitor> whole = monitor().filter(any -> fullscreen);
        Optional<Monitors.Monitor> taken = whole.filter(Monitors.Monitor::hasListedMode);
        Rect area = whole.map(Monitors.Monitor::area).orElse(windowed);
        int covering = whole.isPresent() && taken.isEmpty() ? GLFW_TRUE : GLFW_FALSE;
        glfwWindowHint(GLFW_VISIBLE, isUnplugged() ? GLFW_FALSE : GLFW_TRUE);
        glfwWindowHint(GLFW_POSITION_X, area.x());
        glfwWindowHint(GLFW_POSITION_Y, area.y());
        glfwWindowHint(GLFW.GLFW_DECORATED, GLFW_TRUE - covering);
        glfwWindowHint(GLFW.GLFW_FLOATING, covering);
        // With no rate, GLFW would switch the monitor to its highest.
        glfwWindowHint(
                GLFW.GLFW_REFRESH_RATE, taken.map(Monitors.Monitor::hertz).orElse(GLFW_DONT_CARE));
        return glfwCreateWindow(
                area.width(),
                area.height(),
                title,
                taken.map(Monitors.Monitor::handle).orElse(0L),
                0);
    }

    /** {@code showing} is the window's monitor, where its position does not tell. */
    void toggleFullscreen(long window, Optional<Monitors.Monitor> showing) {
        remember(window);
        fullscreen = !fullscreen;
        filled = showing.or(() -> monitors.under(windowed))
                .map(Monitors.Monitor::name)
                .orElse(null);
        apply(window);
    }

    void change(long window, @Nullable String monitor, boolean whole) {
        remember(window);
        chosen = monitor;
        fullscreen = whole;
        apply(window);
    }

    void remember(long window) {
        if (fullscreen || glfwGetWindowAttrib(window, GLFW_VISIBLE) == GLFW_FALSE) {
            return;
        }
        windowed = areaOf(window);
    }

    private static boolean isOn(long window, Rect monitor) {
        Rect area = areaOf(window);
        return monitor.intersection(area).equals(area);
    }

    private static Rect areaOf(long window) {
        int[] x = new int[1];
        int[] y = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetWindowPos(window, x, y);
        glfwGetWindowSize(window, width, height);
        return new Rect(x[0], y[0], width[0], height[0]);
    }

    /** A window whose monitor has gone is hidden, or the desktop would push it over another screen's. */
    void onMonitorsChanged(long window) {
        if (fullscreen || chosen != null) {
            if (!isUnplugged()) {
                remember(window);
            }
            apply(window);
        }
    }

    private void apply(long window) {
        Monitors.Monitor monitor = monitor().orElse(null);
        if (chosen != null && monitor != null && !monitor.area().overlaps(windowed)) {
            windowed = centred(windowed.size(), monitor.area());
        }
        if (monitor != null) {
            glfwShowWindow(window);
        }
        Monitors.Monitor whole = fullscreen ? monitor : null;
        long taken = whole != null && whole.hasListedMode() ? whole.handle() : 0;
        Rect area = whole != null ? whole.area() : windowed;
        // A monitor whose mode GLFW would change is covered by a window with no frame.
        int covering = whole != null && taken == 0 ? GLFW_TRUE : GLFW_FALSE;
        if (GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_DECORATED) == covering) {
            GLFW.glfwSetWindowAttrib(window, GLFW.GLFW_DECORATED, GLFW_TRUE - covering);
            GLFW.glfwSetWindowAttrib(window, GLFW.GLFW_FLOATING, covering);
        }
        if (taken != 0 && GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_X11 && !isOn(window, area)) {
            // A window manager may fill whichever monitor the window is on, and leave it behind when that one moves.
            Rect onIt = centred(new Size(area.width() / 2, area.height() / 2), area);
            glfwSetWindowMonitor(window, 0, onIt.x(), onIt.y(), onIt.width(), onIt.height(), GLFW_DONT_CARE);
        }
        int hertz = whole != null ? whole.hertz() : GLFW_DONT_CARE;
        glfwSetWindowMonitor(window, taken, area.x(), area.y(), area.width(), area.height(), hertz);
        if (isUnplugged()) {
            glfwHideWindow(window);
        }
    }
}
