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

    boolean isUnplugged() {
        return chosen != null && monitor().isEmpty();
    }

    /** Makes the window with the hints that are set. Returns 0 if that fails. */
    long create(String title) {
        Optional<Monitors.Monitor> whole = monitor().filter(any -> fullscreen);
        Size size = whole.map(Monitors.Monitor::area).orElse(windowed).size();
        glfwWindowHint(GLFW_VISIBLE, isUnplugged() ? GLFW_FALSE : GLFW_TRUE);
        glfwWindowHint(GLFW_POSITION_X, windowed.x());
        glfwWindowHint(GLFW_POSITION_Y, windowed.y());
        return glfwCreateWindow(
                size.width(),
                size.height(),
                title,
                whole.map(Monitors.Monitor::handle).orElse(0L),
                0);
    }

    void toggleFullscreen(long window) {
        remember(window);
        fullscreen = !fullscreen;
        filled = monitors.under(windowed).map(Monitors.Monitor::name).orElse(null);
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
        int[] x = new int[1];
        int[] y = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetWindowPos(window, x, y);
        glfwGetWindowSize(window, width, height);
        windowed = new Rect(x[0], y[0], width[0], height[0]);
    }

    /** A window whose monitor has gone is hidden, or the desktop would push it over another screen's. */
    void onMonitorsChanged(long window) {
        if (fullscreen || chosen != null) {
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
        if (fullscreen && monitor != null) {
            glfwSetWindowMonitor(
                    window,
                    monitor.handle(),
                    0,
                    0,
                    monitor.area().width(),
                    monitor.area().height(),
                    GLFW_DONT_CARE);
        } else {
            glfwSetWindowMonitor(
                    window, 0, windowed.x(), windowed.y(), windowed.width(), windowed.height(), GLFW_DONT_CARE);
        }
        if (isUnplugged()) {
            glfwHideWindow(window);
        }
    }
}
