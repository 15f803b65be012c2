package dev.camwall.client.cli;

import java.nio.LongBuffer;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** sd_notify(3), through libsystemd, as Java has no Unix datagram socket. The main thread loads it; any may call it. */
final class Systemd {
    private static final int KEEP_ENVIRONMENT = 0;

    private final SharedLibrary library = Library.loadNative(Systemd.class, "dev.camwall", "libsystemd.so.0");

    /** Throws UnsatisfiedLinkError on a system without the library. */
    Systemd() {}

    /** Whether a service manager waits to hear from this process. */
    static boolean isListening() {
        return System.getenv("NOTIFY_SOCKET") != null;
    }

    /** Returns whether it was sent. */
    boolean tell(String state) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return call("sd_notify", MemoryUtil.memAddress(stack.UTF8(state)));
        }
    }

    /** The unit's WatchdogSec, if it has one for this process. */
    Optional<Duration> watchdogLimit() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer micros = stack.callocLong(1);
            return call("sd_watchdog_enabled", MemoryUtil.memAddress(micros))
                    ? Optional.of(Duration.of(micros.get(0), ChronoUnit.MICROS))
                    : Optional.empty();
        }
    }

    private boolean call(String function, long argument) {
        return JNI.invokePI(KEEP_ENVIRONMENT, argument, library.getFunctionAddress(function)) > 0;
    }
}
