package dev.camwall.client.cli.process;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.nio.LongBuffer;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells systemd that the wall is up, and then that Java still runs. The wall's own watchdog sees a stuck thread, but not
 * a freeze of the whole process. It calls sd_notify(3) in libsystemd, as Java has no Unix datagram socket. Main thread.
 */
public final class Systemd implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Systemd.class);
    private static final int BEATS_IN_A_LIMIT = 4;
    private static final int KEEP_ENVIRONMENT = 0;

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("camwall-heartbeat", true));

    /** Does nothing unless a service manager listens. */
    public void start() {
        if (System.getenv("NOTIFY_SOCKET") == null) {
            return;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SharedLibrary library = Library.loadNative(Systemd.class, "dev.camwall", "libsystemd.so.0");
            if (!tell(library, "READY=1")) {
                LOG.warn("Cannot tell systemd that the wall is up, as NOTIFY_SOCKET takes no message");
            }
            LongBuffer limitMicros = stack.callocLong(1);
            if (call(library, "sd_watchdog_enabled", MemoryUtil.memAddress(limitMicros))) {
                long pause = Math.max(1, limitMicros.get(0) / BEATS_IN_A_LIMIT);
                var unused = timer.scheduleWithFixedDelay(
                        () -> tell(library, "WATCHDOG=1"), 0, pause, TimeUnit.MICROSECONDS);
            }
        } catch (UnsatisfiedLinkError missing) {
            LOG.warn("Cannot tell systemd that the wall is up: {}", missing.getMessage());
        }
    }

    private static boolean tell(SharedLibrary library, String state) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return call(library, "sd_notify", MemoryUtil.memAddress(stack.UTF8(state)));
        }
    }

    private static boolean call(SharedLibrary library, String function, long argument) {
        return JNI.invokePI(KEEP_ENVIRONMENT, argument, library.getFunctionAddress(function)) > 0;
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
