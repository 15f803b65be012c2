package dev.camwall.benchmark.rig;

import java.util.concurrent.locks.LockSupport;

/** The monotonic clock, in seconds. */
public final class MonotonicClock {
    private MonotonicClock() {}

    public static double now() {
        return System.nanoTime() / 1e9;
    }

    public static void sleep(double seconds) {
        double end = now() + seconds;
        for (double left = seconds; left > 0; left = end - now()) {
            LockSupport.parkNanos((long) (left * 1e9));
        }
    }
}
