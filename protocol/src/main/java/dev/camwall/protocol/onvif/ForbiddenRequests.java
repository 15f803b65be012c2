package dev.camwall.protocol.onvif;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** What a good login is not allowed. A device may count each such request as a wrong password, so it is not repeated. */
final class ForbiddenRequests {
    private static final long BARRED_NANOS = TimeUnit.MINUTES.toNanos(15);

    /** What has worked is not barred at its first refusal: it may be the order that stops a moving camera. */
    private static final int GRACE = 4;

    private final Map<String, Long> barredNanos = new HashMap<>();
    private final Map<String, Integer> grace = new HashMap<>();

    boolean bars(String right, long nowNanos) {
        Long since = barredNanos.get(right);
        return since != null && nowNanos - since < BARRED_NANOS;
    }

    void onAllowed(String right) {
        grace.put(right, GRACE);
    }

    void onForbidden(String right, long nowNanos) {
        if (grace.merge(right, -1, Integer::sum) < 0) {
            barredNanos.put(right, nowNanos);
        }
    }
}
