package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** A window's place on the desktop, remembered through fullscreen. Main thread. */
final class Placement {
    private static final Size WITHOUT_MONITOR = new Size(1280, 720);
    private static final double SHARE_OF_MONITOR = 0.8;

    private Rect windowed;

    Placement(@Nullable Size wanted) {
        Size desktop = sizeOf(glfwGetPrimaryMonitor());
        Size most = new Size((int) (desktop.width() * SHARE_OF_MONITOR), (int) (desktop.height() * SHARE_OF_MONITOR));
        Size size = wanted != null ? wanted : Rect.of(most).contain(16.0 / 9).size();
        int x = Math.max(0, (desktop.width() - size.width()) / 2);
        int y = Math.max(0, (desktop.height() - size.height()) / 2);
        windowed = new Rect(x, y, size.width(), size.height());
    }

    Size windowedSize() {
        return windowed.size();
    }

    static Size sizeOf(long monitor) {
        GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
        return mode == null ? WITHOUT_MONITOR : new Size(mode.width(), mode.height());
    }

    void toggleFullscreen(long window) {
        if (glfwGetWindowMonitor(window) != 0) {
            restore(window);
            return;
        }
        remember(window);
        long monitor =
                monitorUnder(new Rect(windowed.x() + windowed.width() / 2, windowed.y() + windowed.height() / 2, 1, 1));
        Size size = sizeOf(monitor);
        glfwSetWindowMonitor(window, monitor, 0, 0, size.width(), size.height(), GLFW_DONT_CARE);
    }

    void remember(long window) {
        int[] x = new int[1];
        int[] y = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetWindowPos(window, x, y);
        glfwGetWindowSize(window, width, height);
        windowed = new Rect(x[0], y[0], width[0], height[0]);
    }

    void restore(long window) {
        glfwSetWindowMonitor(
                window, 0, windowed.x(), windowed.y(), windowed.width(), windowed.height(), GLFW_DONT_CARE);
    }

    private static long monitorUnder(Rect point) {
        PointerBuffer monitors = glfwGetMonitors();
        for (int i = 0; monitors != null && i < monitors.limit(); i++) {
            int[] x = new int[1];
            int[] y = new int[1];
            glfwGetMonitorPos(monitors.get(i), x, y);
            Size size = sizeOf(monitors.get(i));
            if (!new Rect(x[0], y[0], size.width(), size.height())
                    .intersection(point)
                    .isEmpty()) {
                return monitors.get(i);
            }
        }
        return glfwGetPrimaryMonitor();
    }
}
