package dev.camwall.client.camera.watch;

import dev.camwall.client.camera.activity.ActivityDetector;
import org.jspecify.annotations.Nullable;

/** Joins the moments at which a detector sees movement into activities. One thread at a time calls. */
final class ActivityTracker {
    /** So long a calm ends an activity. */
    static final long PAUSE_NANOS = 2_000_000_000L;

    /** Across a time without judging that is shorter, as at a change of stream, an activity goes on. */
    static final long BLIND_NANOS = 10_000_000_000L;

    /** While something moves, this leaves two of the four looks in a second. */
    private static final long BUSY_GAP_NANOS = 375_000_000;

    private @Nullable ActivityDetector detector;
    private @Nullable Activity latest;
    private @Nullable Boolean active;
    private boolean open;
    private boolean judging;
    private long calmSinceNanos;

    void look(byte[] luma, WatchSettings settings, long nowNanos) {
        if (detector == null) {
            detector = new ActivityDetector(settings.sensitivity(), settings.ignoredForActivity());
        }
        detector.look(luma, nowNanos);
        if (!judging) {
            open = open && latest != null && nowNanos - latest.lastNanos() < BLIND_NANOS;
            calmSinceNanos = nowNanos;
        }
        judging = detector.isReady();
        if (detector.isActive()) {
            latest = new Activity(open && latest != null ? latest.sinceNanos() : nowNanos, nowNanos, detector.boxes());
            open = true;
            calmSinceNanos = nowNanos;
        } else if (nowNanos - calmSinceNanos >= PAUSE_NANOS) {
            open = false;
        }
        boolean lately = open && latest != null && nowNanos - latest.lastNanos() < PAUSE_NANOS;
        active = (lately || judging) ? lately : null;
    }

    /** Only the start of an activity must be seen soon, and a busy picture is the costliest to look at. */
    boolean canSkip(long nowNanos) {
        return detector != null
                && detector.isActive()
                && latest != null
                && nowNanos - latest.lastNanos() < BUSY_GAP_NANOS;
    }

    /** The view is learnt afresh. What has just moved still counts. */
    void relearn() {
        detector = null;
        judging = false;
    }

    /** The same, and nothing is known until then. */
    void stop() {
        relearn();
        active = null;
    }

    @Nullable
    Boolean active() {
        return active;
    }

    @Nullable
    Activity latest() {
        return latest;
    }
}
