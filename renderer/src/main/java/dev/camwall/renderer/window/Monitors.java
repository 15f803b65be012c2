package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.glfwGetMonitorName;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeCocoa;
import org.lwjgl.glfw.GLFWNativeWin32;
import org.lwjgl.glfw.GLFWVidMode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The monitors that are plugged in. Main thread. */
final class Monitors {
    /**
     * A monitor as it is now.
     *
     * @param handle valid until GLFW tells of a change
     * @param area in the units of windows' places and sizes
     * @param hertz 0 if it is not known
     */
    record Monitor(long handle, int number, String name, Rect area, Size mode, int hertz) {
        /** In fullscreen GLFW sets the nearest mode of its list, which lacks interlaced ones and any added later. */
        boolean hasListedMode() {
            GLFWVidMode.Buffer listed = GLFW.glfwGetVideoModes(handle);
            return listed != null
                    && listed.stream()
                            .anyMatch(each ->
                                    mode.equals(new Size(each.width(), each.height())) && each.refreshRate() == hertz);
        }
    }

    private record Reading(MonitorNumbers.Found found, Size mode, int hertz) {}

    private static final Logger LOG = LoggerFactory.getLogger(Monitors.class);

    private final MonitorNumbers numbers = new MonitorNumbers();
    private List<MonitorNumbers.Found> updated = List.of();

    Monitors() {
        update();
    }

    void onUnplugged(long handle) {
        numbers.unplug(handle);
    }

    /** GLFW does not tell when the desktop rearranges them, which it may do a moment after one has come or gone. */
    boolean haveMoved() {
        return updated.size() > 1
                && !updated.equals(read().stream().map(Reading::found).toList());
    }

    void update() {
        updated = read().stream().map(Reading::found).toList();
        numbers.update(updated);
        String present = all().map(each -> each.number + " is " + each.name + " (" + each.mode + ")")
                .collect(Collectors.joining(", "));
        LOG.info("Monitors: {}", present.isEmpty() ? "none" : present);
    }

    /** From left to right. */
    private static List<Reading> read() {
        List<Reading> readings = new ArrayList<>();
        PointerBuffer handles = glfwGetMonitors();
        for (int i = 0; handles != null && i < handles.limit(); i++) {
            long handle = handles.get(i);
            GLFWVidMode mode = glfwGetVideoMode(handle);
            if (mode != null) {
                Size pixels = new Size(mode.width(), mode.height());
                String name = String.valueOf(glfwGetMonitorName(handle));
                MonitorNumbers.Found found =
                        new MonitorNumbers.Found(handle, name, portOf(handle), areaOf(handle, pixels));
                readings.add(new Reading(found, pixels, mode.refreshRate()));
            }
        }
        readings.sort(Comparator.comparing(
                each -> each.found.area(), Comparator.comparingInt(Rect::x).thenComparingInt(Rect::y)));
        return readings;
    }

    private static Rect areaOf(long handle, Size mode) {
        int[] x = new int[1];
        int[] y = new int[1];
        float[] scale = {1};
        glfwGetMonitorPos(handle, x, y);
        // Only Wayland counts modes in pixels and windows in larger units.
        if (Glfw.isWayland()) {
            GLFW.glfwGetMonitorContentScale(handle, scale, null);
        }
        return new Rect(x[0], y[0], (int) (mode.width() / scale[0]), (int) (mode.height() / scale[0]));
    }

    /** X11 and newer compositors name a monitor after its port anyway. */
    private static String portOf(long handle) {
        return switch (GLFW.glfwGetPlatform()) {
            case GLFW.GLFW_PLATFORM_WIN32 ->
                Objects.requireNonNullElse(GLFWNativeWin32.glfwGetWin32Monitor(handle), "");
            case GLFW.GLFW_PLATFORM_COCOA -> String.valueOf(GLFWNativeCocoa.glfwGetCocoaMonitor(handle));
            default -> "";
        };
    }

    /** It asks GLFW afresh, as a handle of the last update may have been freed since. */
    Stream<Monitor> all() {
        return read().stream()
                .flatMap(each -> numbers.labelOf(each.found.handle()).stream()
                        .map(label -> new Monitor(
                                each.found.handle(),
                                label.number(),
                                label.name(),
                                each.found.area(),
                                each.mode,
                                each.hertz)));
    }

    /** By number or by name. */
    Optional<Monitor> find(String choice) {
        return first(each -> each.name.equalsIgnoreCase(choice) || choice.equals(String.valueOf(each.number)));
    }

    Optional<Monitor> under(Rect window) {
        return first(each -> each.area.contains(window.x() + window.width() / 2, window.y() + window.height() / 2));
    }

    Optional<Monitor> primary() {
        return first(each -> each.handle == glfwGetPrimaryMonitor());
    }

    private Optional<Monitor> first(Predicate<Monitor> wanted) {
        return all().filter(wanted).findFirst();
    }
}
