package dev.camwall.media.base;

/** Monotonic time. Only the difference between two readings means anything. */
@FunctionalInterface
public interface NanoClock {
    NanoClock SYSTEM = System::nanoTime;

    long nanos();
}
