package dev.camwall.protocol.events;

import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEvent.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Tells when something begins, though a device reports it under several topics, repeats it, or never ends it. */
final class OnsetDetector {
    /** A report that comes this long after the last is news, even if no end was reported between them. */
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(10);

    private static final int MAX_KEYS = 4096;
    private static final int MAX_ORIGINS = 32;

    private record Key(int channel, CameraEvent event) {}

    /** When each origin that is active last said so. It outlasts subscriptions. */
    private final Map<Key, Map<String, Long>> active = new HashMap<>();

    boolean begins(int channel, Notification notification, long nowNanos) {
        Key key = new Key(channel, notification.event());
        boolean known = active.containsKey(key);
        if (!known && active.size() == MAX_KEYS) {
            active.clear();
        }
        Map<String, Long> origins = active.computeIfAbsent(key, absent -> new HashMap<>());
        if (!notification.active()) {
            origins.remove(notification.origin());
            return false;
        }
        // What began during an outage is news. At the start only a covered camera is: an input may rest closed.
        boolean begins = notification.initial()
                ? origins.isEmpty() && (known || notification.event().kind() == Kind.TAMPER)
                : origins.values().stream().allMatch(saidNanos -> nowNanos - saidNanos >= QUIET_NANOS);
        if (origins.size() == MAX_ORIGINS) {
            origins.clear();
        }
        origins.put(notification.origin(), nowNanos);
        return begins;
    }
}
