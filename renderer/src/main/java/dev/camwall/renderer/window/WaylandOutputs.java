package dev.camwall.renderer.window;

import static org.lwjgl.system.Pointer.POINTER_SIZE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWNativeWayland;
import org.lwjgl.glfw.GLFWReallocateCallback;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/**
 * The monitors that show a window on Wayland, where a window has no position. The compositor tells the surface's
 * listener, which is GLFW's and keeps it to itself. A surface can have only one, so this stands in front of it. Main
 * thread.
 */
final class WaylandOutputs {
    /** A proxy begins with a wl_object, whose second field is the listener (wayland-server.h). */
    private static final int LISTENER_AT = POINTER_SIZE;

    /** Enter and leave. GLFW asks for version 3 of wl_surface, which has no other events. */
    private static final int EVENTS = 2;

    private final Monitors monitors;
    private final PointerBuffer listener = MemoryUtil.memAllocPointer(EVENTS);
    private final List<GLFWReallocateCallback> callbacks = new ArrayList<>();
    private final List<Long> entered = new ArrayList<>();

    WaylandOutputs(long window, Monitors monitors, Runnable onChange) {
        this.monitors = monitors;
        long field = GLFWNativeWayland.glfwGetWaylandWindow(window) + LISTENER_AT;
        PointerBuffer glfws = MemoryUtil.memPointerBuffer(MemoryUtil.memGetAddress(field), EVENTS);
        listen(glfws.get(0), entered::add, onChange);
        listen(glfws.get(1), output -> entered.removeIf(each -> each == output), onChange);
        MemoryUtil.memPutAddress(field, listener.address0());
    }

    private void listen(long glfws, LongConsumer ours, Runnable onChange) {
        // It is LWJGL's callback of three pointers. Nobody reads the result.
        GLFWReallocateCallback callback = GLFWReallocateCallback.create((data, surface, output) -> {
            JNI.invokePPPV(data, surface, output, glfws);
            ours.accept(output);
            onChange.run();
            return 0;
        });
        listener.put(callbacks.size(), callback.address());
        callbacks.add(callback);
    }

    /** The one that the window has entered last. */
    Optional<Monitors.Monitor> monitor() {
        return monitors.all().filter(each -> orderOf(each) >= 0).max(Comparator.comparingInt(this::orderOf));
    }

    private int orderOf(Monitors.Monitor monitor) {
        return entered.lastIndexOf(GLFWNativeWayland.glfwGetWaylandMonitor(monitor.handle()));
    }

    /** After the window has been destroyed. */
    void free() {
        callbacks.forEach(GLFWReallocateCallback::free);
        MemoryUtil.memFree(listener);
    }
}
