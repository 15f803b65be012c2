package dev.camwall.client.api.access;

import dev.camwall.client.command.Refusal;
import dev.camwall.media.base.NanoClock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Slows the guessing of passwords. Nothing is ever locked: each allowance grows back. Guesses from elsewhere do not
 * count against a user at an address where they have signed in before. Any thread.
 */
final class GuessLimits {
    /** So many guesses at once, and then one in each period. */
    private enum Limit {
        NAME_AT_ADDRESS(5, 60),
        ADDRESS(20, 15),
        NAME(20, 60);

        final int burst;
        final long periodNanos;

        Limit(int burst, int periodSeconds) {
            this.burst = burst;
            periodNanos = TimeUnit.SECONDS.toNanos(periodSeconds);
        }
    }

    private record Key(Limit limit, String name, String address) {}

    private static final int MAX_FAMILIAR = 4096;

    private final NanoClock clock;
    /** When each allowance is whole again. Only a guess that is hashed adds to it, which bounds it. */
    private final Map<Key, Long> wholeAtNanos = new HashMap<>();

    private final Set<Key> familiar = new LinkedHashSet<>();

    GuessLimits(NanoClock clock) {
        this.clock = clock;
    }

    /** Counts a guess before it is tried, so that many at once gain nothing. Throws a {@link Refusal}. */
    synchronized void take(String name, String address) {
        long now = clock.nanos();
        wholeAtNanos.values().removeIf(whole -> whole - now <= 0);
        List<Key> keys = keysOf(name, address);
        long waitNanos = keys.stream()
                .mapToLong(key ->
                        wholeAtNanos.getOrDefault(key, now) - now - (key.limit.burst - 1) * key.limit.periodNanos)
                .max()
                .orElseThrow();
        if (waitNanos > 0) {
            throw new Refusal(
                    Refusal.Kind.BUSY,
                    "too many wrong passwords; try again in " + (TimeUnit.NANOSECONDS.toSeconds(waitNanos - 1) + 1)
                            + " s");
        }
        keys.forEach(key -> wholeAtNanos.put(key, wholeAtNanos.getOrDefault(key, now) + key.limit.periodNanos));
    }

    /** The guess that was taken was right. */
    synchronized void onRight(String name, String address) {
        keysOf(name, address)
                .forEach(key -> wholeAtNanos.computeIfPresent(key, (same, whole) -> whole - key.limit.periodNanos));
        Key here = new Key(Limit.NAME_AT_ADDRESS, name, address);
        wholeAtNanos.remove(here);
        familiar.remove(here);
        familiar.add(here);
        if (familiar.size() > MAX_FAMILIAR) {
            familiar.remove(familiar.iterator().next());
        }
    }

    private List<Key> keysOf(String name, String address) {
        Key here = new Key(Limit.NAME_AT_ADDRESS, name, address);
        List<Key> keys = new ArrayList<>(List.of(here));
        if (!familiar.contains(here)) {
            keys.add(new Key(Limit.ADDRESS, "", address));
            keys.add(new Key(Limit.NAME, name, ""));
        }
        return keys;
    }
}
