package dev.camwall.renderer.site;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The time and memory that reading a floor may take. The time grows with its files. Any thread may call. */
final class Allowance {
    private static final long SECONDS = 20;
    private static final long SECONDS_PER_MIB = 1;
    private static final long MIB = 3072;

    private final AtomicLong fileBytes = new AtomicLong();

    void opened(long bytes) {
        fileBytes.addAndGet(bytes);
    }

    /** Why the reading must end, or null while it may go on. */
    @Nullable
    String overrun(long elapsedNanos, long residentBytes) {
        long seconds = SECONDS + SECONDS_PER_MIB * (fileBytes.get() >> 20);
        if (elapsedNanos > TimeUnit.SECONDS.toNanos(seconds)) {
            return "it is damaged or too intricate: reading it took more than " + seconds + " s";
        }
        if (residentBytes > MIB << 20) {
            return "it is damaged or too intricate: reading it took more than " + MIB + " MiB of memory";
        }
        return null;
    }
}
