package dev.camwall.renderer.window;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwPostEmptyEvent;
import static org.lwjgl.glfw.GLFW.glfwSetMonitorCallback;

import dev.camwall.media.base.NanoClock;
import dev.camwall.renderer.geometry.Size;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWMonitorCallback;
import org.lwjgl.system.Platform;

/** GLFW as a whole. */
public final class WindowSystem implements Displays {
    private static final long NUDGE_SECONDS = 5;
    private static final long MONITOR_POLL_SECONDS = 1;
    private static final long X11_POLL_NANOS = 8_000_000;
    /** Most walls are left alone for hours, and only the first key or movement after that waits so long. */
    private static final long X11_UNATTENDED_POLL_NANOS = 30_000_000;

    private static final long UNATTENDED_AFTER_NANOS = 60_000_000_000L;
    private static final long X11_QUIET_AFTER_NANOS = 50_000_000;

    /** A render thread may read an event off the socket along with its reply, and then nothing ends the wait. */
    private static final double X11_QUIET_WAIT_SECONDS = 0.1;

    private final NanoClock clock;
    private final Monitors monitors;
    private final Set<Window> windows = new HashSet<>();
    private final GLFWMonitorCallback onMonitor;
    private final JoystickPoller joysticks;
    private boolean monitorsChanged;
    private @Nullable IdleTimer idleTimer;
    private @Nullable PowerAssertion awakeMac;
    private long lookedNanos;
    private long nudgedNanos;
    private long presentedNanos;
    private long attendedUntilNanos;

    public WindowSystem(NanoClock clock) {
        this.clock = clock;
        Glfw.start(Glfw.User.WINDOWS);
        monitors = new Monitors();
        attendedUntilNanos = clock.nanos();
        lookedNanos = clock.nanos();
        onMonitor = GLFWMonitorCallback.create((monitor, event) -> {
            monitorsChanged = true;
            if (event == GLFW.GLFW_DISCONNECTED) {
                monitors.onUnplugged(monitor);
            }
        });
        glfwSetMonitorCallback(onMonitor);
        joysticks = new JoystickPoller(clock, input -> windows.forEach(window -> window.onJoystick(input)));
    }

    /** False on a Linux machine with no desktop, as over SSH. */
    public static boolean isPresent() {
        return Platform.get() != Platform.LINUX || Glfw.isSet("DISPLAY") || Glfw.isSet("WAYLAND_DISPLAY");
    }

    @Override
    public Display open(@Nullable String monitor, boolean fullscreen, @Nullable Size size, Display.Listener listener) {
        return new Window(new Placement(monitors, monitor, fullscreen, size), windows, listener);
    }

    @Override
    public void awaitEvents() {
        if (clock.nanos() - lookedNanos >= TimeUnit.SECONDS.toNanos(MONITOR_POLL_SECONDS)) {
            lookedNanos = clock.nanos();
            monitorsChanged |= monitors.haveMoved();
        }
        // GLFW tells of a monitor while it is still changing its list, so windows move only afterwards.
        if (monitorsChanged) {
            monitorsChanged = false;
            monitors.update();
            windows.forEach(Window::onMonitorsChanged);
        }
        boolean polling = joysticks.poll();
        if (glfwGetPlatform() != GLFW_PLATFORM_X11) {
            GLFW.glfwWaitEventsTimeout(polling ? JoystickPoller.POLL_SECONDS : MONITOR_POLL_SECONDS);
            return;
        }
        if (idleTimer != null && clock.nanos() - nudgedNanos >= TimeUnit.SECONDS.toNanos(NUDGE_SECONDS)) {
            nudgedNanos = clock.nanos();
            idleTimer.reset();
        }
        for (Window window : windows) {
            if (window.hasPresented()) {
                presentedNanos = clock.nanos();
            }
            if (window.wasUsed()) {
                attendedUntilNanos = clock.nanos() + UNATTENDED_AFTER_NANOS;
            }
        }
        if (clock.nanos() - presentedNanos < X11_QUIET_AFTER_NANOS) {
            // The render threads' replies come on the same socket as the events, and a wait on it would spin on each.
            boolean attended = polling || clock.nanos() - attendedUntilNanos < 0;
            LockSupport.parkNanos(attended ? X11_POLL_NANOS : X11_UNATTENDED_POLL_NANOS);
            glfwPollEvents();
        } else {
            GLFW.glfwWaitEventsTimeout(polling ? JoystickPoller.POLL_SECONDS : X11_QUIET_WAIT_SECONDS);
        }
    }

    @Override
    public void interruptWait() {
        glfwPostEmptyEvent();
    }

    @Override
    public void keepAwake(boolean on) {
        idleTimer = on && glfwGetPlatform() == GLFW_PLATFORM_X11
                ? Objects.requireNonNullElseGet(idleTimer, IdleTimer::new)
                : null;
        nudgedNanos = clock.nanos();
        if (on && awakeMac == null && Platform.get() == Platform.MACOSX) {
            awakeMac = new PowerAssertion();
        } else if (!on && awakeMac != null) {
            awakeMac.close();
            awakeMac = null;
        }
    }

    @Override
    public void close() {
        keepAwake(false);
        Glfw.end();
        onMonitor.free();
        joysticks.free();
    }
}
