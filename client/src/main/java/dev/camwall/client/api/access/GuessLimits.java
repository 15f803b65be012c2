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
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Slows the guessing of passwords and tokens. Nothing is ever locked: each allowance grows back. Others' guesses do not
 * count against a user or a token at an address where it has been right before. Any thread.
 */
final class GuessLimits {
    /** So many guesses at once, and then one in each period. */
    private enum Limit {
        NAME_AT_ADDRESS(5, 60),
        ADDRESS(20, 15),
        NAME(20, 60),
        TOKENS(20, 15);

        final int burst;
        final long periodNanos;

        Limit(int burst, int periodSeconds) {
            this.burst = burst;
            periodNanos = TimeUnit.SECONDS.toNanos(periodSeconds);
        }
    }

    private record Key(Limit limit, String name, String address) {}

    private static final Logger LOG = LoggerFactory.getLogger(GuessLimits.class);
    private static final int MOST_REMEMBERED = 4096;

    private final NanoClock clock;
    /** When each allowance is whole again. */
    private final Map<Key, Long> wholeAtNanos = new HashMap<>();

    private final Set<Key> familiar = new LinkedHashSet<>();
    /** A program that keeps sending an old token guesses only once. */
    private final Set<Key> wrongTokens = new LinkedHashSet<>();

    GuessLimits(NanoClock clock) {
        this.clock = clock;
    }

    /** Counts a guess before it is tried, so that many at once gain nothing. Throws a {@link Refusal}. */
    synchronized void take(String name, String address) {
        List<Key> keys = keysOf(name, address);
        requireRoom(keys, "passwords");
        count(keys);
    }

    /** The guess that was taken was right. */
    synchronized void onRight(String name, String address) {
        keysOf(name, address)
                .forEach(key -> wholeAtNanos.computeIfPresent(key, (same, whole) -> whole - key.limit.periodNanos));
        Key here = new Key(Limit.NAME_AT_ADDRESS, name, address);
        wholeAtNanos.remove(here);
        remember(here, familiar);
    }

    /** Whether the token lets its sender in. Past the limit a right one fails as a wrong one does, unless it is familiar. */
    synchronized boolean admitsToken(String digest, boolean right, String address) {
        Key here = new Key(Limit.TOKENS, digest, address);
        List<Key> keys = tokenKeysOf(address);
        if (!familiar.contains(here) && waitNanos(keys) > 0) {
            return false;
        }
        if (right) {
            remember(here, familiar);
        } else if (remember(here, wrongTokens)) {
            LOG.warn("A wrong token came from {}", address);
            count(keys);
        }
        return right;
    }

    /** Throws a {@link Refusal} while new tokens from the address are not looked at. */
    synchronized void requireRoomForToken(String address) {
        requireRoom(tokenKeysOf(address), "tokens");
    }

    private void requireRoom(List<Key> keys, String guessed) {
        long waitNanos = waitNanos(keys);
        if (waitNanos > 0) {
            throw new Refusal(
                    Refusal.Kind.BUSY,
                    "too many wrong " + guessed + "; try again in "
                            + (TimeUnit.NANOSECONDS.toSeconds(waitNanos - 1) + 1) + " s");
        }
    }

    private long waitNanos(List<Key> keys) {
        long now = clock.nanos();
        return keys.stream()
                .mapToLong(key ->
                        wholeAtNanos.getOrDefault(key, now) - now - (key.limit.burst - 1) * key.limit.periodNanos)
                .max()
                .orElseThrow();
    }

    private void count(List<Key> keys) {
        long now = clock.nanos();
        wholeAtNanos.values().removeIf(whole -> whole - now <= 0);
        keys.forEach(key -> wholeAtNanos.put(key, wholeAtNanos.getOrDefault(key, now) + key.limit.periodNanos));
    }

    /** Returns whether it is new there. */
    private static boolean remember(Key key, Set<Key> oldestFirst) {
        boolean known = oldestFirst.remove(key);
        oldestFirst.add(key);
        if (oldestFirst.size() > MOST_REMEMBERED) {
            oldestFirst.remove(oldestFirst.iterator().next());
        }
        return !known;
    }

    private static List<Key> tokenKeysOf(String address) {
        return List.of(new Key(Limit.TOKENS, "", address));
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
