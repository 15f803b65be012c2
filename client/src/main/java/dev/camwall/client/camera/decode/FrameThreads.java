package dev.camwall.client.camera.decode;

import dev.camwall.decoder.pool.IdleCores;
import dev.camwall.decoder.pool.RetryWait;

/**
 * How many threads FFmpeg gets for one stream on the CPU. Each beyond the first delays its pictures by a frame, so it
 * gets them only if it is too heavy for one core while others idle. Its owner locks.
 */
final class FrameThreads {
    /** Then it tries one thread again, since the cause may have passed. A try that fails costs a GOP or two. */
    static final long FIRST_SPELL_NANOS = 600_000_000_000L;

    static final int MOST = 8;

    /** Key frames take several times as long as the mean, so a stream falls behind before its worker is full. */
    private static final double HEAVY = 0.8;

    /** Threads wait for each other's reference pictures, so each is worth less than a core. */
    private static final double THREADS_FOR_A_CORE = 1.5;

    /** The share of its bit rate under which a stream is taken to fit one core again. */
    private static final double LIGHTER = 0.5;

    private final IdleCores idleCores;
    private final RetryWait spell = new RetryWait(FIRST_SPELL_NANOS, 7);
    private int count = 1;
    private double heavyBytesPerNano;

    FrameThreads(IdleCores idleCores) {
        this.idleCores = idleCores;
    }

    int count() {
        return count;
    }

    /**
     * Call at the key frame that ends a period on the CPU.
     *
     * @param unfiltered it keeps up, if at all, only without its loop filter
     */
    void review(DecodePeriod period, boolean unfiltered, long nowNanos) {
        if (period.gaveUpFrames() || unfiltered) {
            grow(period, nowNanos);
        } else if (count > 1 && (spell.isOver(nowNanos) || period.bytesPerNano() < LIGHTER * heavyBytesPerNano)) {
            count = 1;
        }
    }

    private void grow(DecodePeriod period, long nowNanos) {
        if (period.demand() < HEAVY) {
            return;
        }
        // What it used itself is not idle, and yet is there for it.
        double available = idleCores.sample(nowNanos) + count * period.busyShare();
        int wanted = (int) Math.ceil(THREADS_FOR_A_CORE * count * period.demand());
        int granted = Math.min(Math.min(wanted, MOST), Math.min(idleCores.cores(), (int) Math.round(available)));
        if (granted > count) {
            idleCores.claim(granted - count);
            if (count == 1) {
                spell.start(nowNanos);
            }
            count = granted;
            heavyBytesPerNano = period.bytesPerNano();
        }
    }
}
