package dev.camwall.decoder.pool;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.DoubleSupplier;

/** How many of the machine's cores nothing is using. It is measured only while some stream is late. Any thread. */
public final class IdleCores {
    private static final long SHORTEST_SPAN_NANOS = 500_000_000;

    /** Longer than most GOPs, since a stream that gives up frames is silent until its next key frame. */
    private static final long LONGEST_SPAN_NANOS = 30_000_000_000L;

    private final int cores;
    private final DoubleSupplier busyShareSinceLastCall;
    private boolean sampled;
    private long sampledNanos;
    private double idle;

    public IdleCores(int cores, DoubleSupplier busyShareSinceLastCall) {
        this.cores = cores;
        this.busyShareSinceLastCall = busyShareSinceLastCall;
    }

    /** In a container, Java measures against the container's limit. */
    public static IdleCores ofThisMachine() {
        return new IdleCores(
                Runtime.getRuntime().availableProcessors(),
                () -> ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                        .getCpuLoad());
    }

    public int cores() {
        return cores;
    }

    /** The mean between the last two samples, or 0 if those are too far apart to tell. */
    public synchronized double sample(long nowNanos) {
        long span = nowNanos - sampledNanos;
        if (!sampled || span >= SHORTEST_SPAN_NANOS) {
            double busy = busyShareSinceLastCall.getAsDouble();
            idle = sampled && span <= LONGEST_SPAN_NANOS && busy >= 0 ? cores * (1 - busy) : 0;
            sampled = true;
            sampledNanos = nowNanos;
        }
        return idle;
    }

    /** So that other streams do not count on the same cores before the next sample. */
    public synchronized void claim(double taken) {
        idle = Math.max(0, idle - taken);
    }
}
