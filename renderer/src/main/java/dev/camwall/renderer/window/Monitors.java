package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.glfwGetMonitorName;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;

import dev.camwall.renderer.geometry.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The monitors that are plugged in. Main thread. */
final class Monitors {
    /** The handle is valid until GLFW tells of a change. */
    record Monitor(long handle, String name, Rect area) {}

    private static final Logger LOG = LoggerFactory.getLogger(Monitors.class);

    private final MonitorNumbers numbers = new MonitorNumbers();
    private List<Monitor> present = List.of();

    Monitors() {
        update();
    }

    void update() {
        present = list();
        numbers.update(present.stream().map(Monitor::name).toList());
        LOG.info(
                "Monitors: {}",
                present.isEmpty()
                        ? "none"
                        : present.stream()
                                .map(each -> numbers.numberOf(each.name) + " is " + each.name + " (" + each.area.size()
                                        + ")")
                                .collect(Collectors.joining(", ")));
    }

    /** From left to right. Where a system gives twins one name, the later ones get a counter. */
    private static List<Monitor> list() {
        List<Monitor> found = new ArrayList<>();
        PointerBuffer handles = glfwGetMonitors();
        for (int i = 0; handles != null && i < handles.limit(); i++) {
            int[] x = new int[1];
            int[] y = new int[1];
            glfwGetMonitorPos(handles.get(i), x, y);
            GLFWVidMode mode = glfwGetVideoMode(handles.get(i));
            if (mode != null) {
                found.add(new Monitor(
                        handles.get(i),
                        String.valueOf(glfwGetMonitorName(handles.get(i))),
                        new Rect(x[0], y[0], mode.width(), mode.height())));
            }
        }
        found.sort(Comparator.comparingInt((Monitor each) -> each.area.x()).thenComparingInt(each -> each.area.y()));
        Map<String, Integer> counts = new HashMap<>();
        found.replaceAll(each -> {
            int count = counts.merge(each.name, 1, Integer::sum);
            return count == 1 ? each : new Monitor(each.handle, each.name + " (" + count + ")", each.area);
        });
        return found;
    }

    /** By number or by name. */
    Optional<Monitor> find(String choice) {
        return first(each ->
                each.name.equalsIgnoreCase(choice) || choice.equals(String.valueOf(numbers.numberOf(each.name))));
    }

    Optional<Monitor> under(Rect window) {
        return first(each -> each.area.contains(window.x() + window.width() / 2, window.y() + window.height() / 2))
                .or(this::primary);
    }

    Optional<Monitor> primary() {
        return first(each -> each.handle == glfwGetPrimaryMonitor());
    }

    /** It asks GLFW afresh, as a handle of the last update may have been freed since. */
    private static Optional<Monitor> first(Predicate<Monitor> wanted) {
        return list().stream().filter(wanted).findFirst();
    }
}
