package dev.camwall.client.camera;

import dev.camwall.client.camera.decode.DecodeStatus.Motion;
import dev.camwall.client.camera.decode.KeyFrames;
import dev.camwall.client.camera.stream.StreamSwitcher;
import java.util.concurrent.Semaphore;

/**
 * Decides when a hidden camera is decoded to see whether it has frozen, or has thawed. Only key frames that are alike
 * raise the suspicion, so a sound camera costs nothing. Wall thread.
 */
final class HiddenFreezeCheck {
    /** Of all cameras together. A recorder's empty channels are all suspect at once. */
    static final int MOST_AT_ONCE = 4;

    static final long FIRST_REST_NANOS = 60_000_000_000L;
    private static final long LONGEST_REST_NANOS = 30 * FIRST_REST_NANOS;
    private static final long LONGEST_NANOS = 70_000_000_000L;

    private final Semaphore room;
    private boolean running;
    private boolean alike;
    private long sinceNanos;
    private long restNanos;

    HiddenFreezeCheck(Semaphore room) {
        this.room = room;
    }

    boolean isRunning() {
        return running;
    }

    /** {@code hidden} is whether nothing else has the camera decoded. */
    void update(StreamSwitcher.Status last, boolean hidden, boolean frozen, long nowNanos) {
        KeyFrames keys = last.decode().keys();
        if (alike != (keys != null && keys.areAlike())) {
            alike = !alike;
            restNanos = 0;
        }
        boolean possible = hidden && keys != null && last.link().fault() == null;
        if (!running) {
            running = possible
                    && (alike || frozen)
                    && (restNanos == 0 || nowNanos - sinceNanos >= restNanos)
                    && room.tryAcquire();
            sinceNanos = running ? nowNanos : sinceNanos;
        } else if (!possible || last.decode().motion() != Motion.UNKNOWN || nowNanos - sinceNanos >= LONGEST_NANOS) {
            end();
            sinceNanos = nowNanos;
            restNanos = Math.min(LONGEST_REST_NANOS, Math.max(FIRST_REST_NANOS, 2 * restNanos));
        }
    }

    void end() {
        if (running) {
            running = false;
            room.release();
        }
    }
}
