package dev.camwall.client.api.finding;

import dev.camwall.client.command.Refusal;
import dev.camwall.media.base.NanoClock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/** What has been found, kept between requests so that the page need not hold its secrets. Any thread. */
final class Remembered<T> {
    static final int MOST = 4096;
    static final Duration LIFE = Duration.ofHours(4);

    private record Entry<T>(T value, long keptNanos) {}

    private final NanoClock clock;
    private final String whenForgotten;
    /** Oldest first. */
    private final Map<String, Entry<T>> entries = new LinkedHashMap<>();

    Remembered(NanoClock clock, String whenForgotten) {
        this.clock = clock;
        this.whenForgotten = whenForgotten;
    }

    synchronized void put(String id, T value) {
        entries.remove(id);
        entries.put(id, new Entry<>(value, clock.nanos()));
        if (entries.size() > MOST) {
            entries.remove(entries.keySet().iterator().next());
        }
    }

    /** Throws a {@link Refusal} if there is none. */
    synchronized T get(String id) {
        Entry<T> entry = entries.get(id);
        if (entry == null || clock.nanos() - entry.keptNanos > LIFE.toNanos()) {
            entries.remove(id);
            throw new Refusal(Refusal.Kind.UNKNOWN, whenForgotten);
        }
        return entry.value;
    }
}
