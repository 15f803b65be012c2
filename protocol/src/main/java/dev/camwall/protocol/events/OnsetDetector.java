package dev.camwall.protocol.events;

import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.protocol.events.Notification.Form;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Tells when something begins, though a device reports it under several topics, repeats it, or never ends it. */
final class OnsetDetector {
    /** A report that comes this long after the last is news, even if no end was reported between them. */
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** The same for a pulse. Some devices repeat one each second for as long as its cause lasts. */
    private static final long PULSE_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** A new subscription has been told how things stand once it has heard nothing of that for this long. */
    private static final long OPENING_NANOS = TimeUnit.SECONDS.toNanos(3);

    private static final int MAX_KEYS = 4096;
    private static final int MAX_ORIGINS = 32;

    /** Faults, which matter however long ago they began. An input may rest closed, and a car may be parked. */
    private static final Set<Kind> FAULTS = Set.of(Kind.TAMPER, Kind.SIGNAL_LOSS);

    /** These cannot last, so a run of their pulses is a run of events. */
    private static final Set<Kind> MOMENTS = Set.of(Kind.LINE, Kind.DOORBELL);

    private record Key(int channel, CameraEvent event) {}

    private record Report(long quietNanos, boolean pulse) {}

    private static final class Origins {
        final Map<String, Report> active = new HashMap<>();
        /** Those that have reported an end, or a pulse as their initial state. */
        final Set<String> properties = new HashSet<>();

        /** The first initial items of those whose state is in unknown words, and those that have differed from them since. */
        final Map<String, List<Item>> resting = new HashMap<>();

        final Set<String> moved = new HashSet<>();

        boolean returnsToRest(Notification notification) {
            String origin = notification.origin();
            List<Item> rest = resting.get(origin);
            if (notification.items().equals(rest)) {
                return moved.remove(origin);
            } else if (rest != null) {
                moved.add(origin);
            }
            return false;
        }
    }

    /** It outlasts subscriptions. */
    private final Map<Key, Origins> heard = new HashMap<>();

    private long openingEndNanos;

    /** Call it before the first messages of each subscription. */
    void onSubscribed(long nowNanos) {
        openingEndNanos = nowNanos + OPENING_NANOS;
    }

    boolean begins(int channel, Notification notification, long nowNanos) {
        Key key = new Key(channel, notification.event());
        boolean known = heard.containsKey(key);
        Origins origins = originsOf(key, nowNanos);
        String origin = notification.origin();
        Form form = notification.form();
        Kind kind = notification.event().kind();
        // Tapo calls its changes Initialized too, so that is believed only while a subscription is new.
        boolean opening = (form == Form.INITIAL || form == Form.INITIAL_PULSE) && nowNanos - openingEndNanos < 0;
        if (opening) {
            openingEndNanos = nowNanos + OPENING_NANOS;
        }
        if (opening && form == Form.INITIAL_PULSE && origins.resting.size() < MAX_ORIGINS) {
            origins.resting.putIfAbsent(origin, notification.items());
        }
        boolean released = (form == Form.PULSE || form == Form.INITIAL_PULSE) && origins.returnsToRest(notification);
        if (released
                || !notification.active()
                || (form == Form.INITIAL_PULSE && (opening || origins.properties.contains(origin)))) {
            origins.active.remove(origin);
            origins.properties.add(origin);
            return false;
        }
        // What began during an outage is news. At the start only a fault is.
        boolean begins = form == Form.INITIAL
                ? origins.active.isEmpty() && (known || !opening || FAULTS.contains(kind))
                : origins.active.values().stream().allMatch(report -> nowNanos - report.quietNanos >= 0);
        boolean pulse = form == Form.PULSE
                || form == Form.INITIAL_PULSE
                || (form == Form.STATE && !origins.properties.contains(origin));
        if (begins || !pulse || !MOMENTS.contains(kind)) {
            long lasts = pulse && !FAULTS.contains(kind) ? PULSE_NANOS : QUIET_NANOS;
            origins.active.put(origin, new Report(nowNanos + lasts, pulse));
        }
        return begins;
    }

    private Origins originsOf(Key key, long nowNanos) {
        if (heard.size() == MAX_KEYS && !heard.containsKey(key)) {
            heard.clear();
        }
        Origins origins = heard.computeIfAbsent(key, absent -> new Origins());
        origins.active.values().removeIf(report -> report.pulse && nowNanos - report.quietNanos >= 0);
        if (origins.active.size() > MAX_ORIGINS) {
            origins.active.clear();
        }
        if (origins.properties.size() > MAX_ORIGINS) {
            origins.properties.clear();
        }
        return origins;
    }
}
