package dev.camwall.renderer.site.process;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The time and memory that reading a floor may take. They grow with its files. Any thread may call. */
final class Allowance {
    private static final long SECONDS = 20;
    private static final long SECONDS_PER_MIB = 1;
    private static final long MIB = 1024;
    private static final long MIB_PER_MIB = 8;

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
        long mebibytes = MIB + MIB_PER_MIB * (fileBytes.get() >> 20);
        if (residentBytes > mebibytes << 20) {
            return "it is damaged or too intricate: reading it took more than " + mebibytes + " MiB of memory";
        }
        return null;
    }
}
