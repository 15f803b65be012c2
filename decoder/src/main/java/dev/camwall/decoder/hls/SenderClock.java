package dev.camwall.decoder.hls;

import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Decides how far PROGRAM-DATE-TIME is believed, for one load of a playlist.
 *
 * @param ours this machine's calendar when the reply came
 * @param servers the reply's own date, if it had one
 */
record SenderClock(Instant ours, @Nullable Instant servers) {
    /** An HTTP date is cut to whole seconds, and servers renew it once a second. */
    private static final Duration AGREEMENT = Duration.ofMillis(2500);

    private static final Duration FURTHEST_AHEAD = Duration.ofSeconds(1);

    /** Beyond this, an encoder's wrong clock or time zone is likelier than a delay. */
    private static final Duration LONGEST_DELAY = Duration.ofMinutes(10);

    /**
     * How long ago the sender's clock read {@code time}, or empty if that is not credible. A recent time vouches for
     * itself. An older one is believed only from a server whose clock agrees with ours.
     */
    OptionalLong nanosSince(@Nullable Instant time, long recentNanos) {
        if (time == null) {
            return OptionalLong.empty();
        }
        boolean agrees =
                servers != null && Duration.between(servers, ours).abs().compareTo(AGREEMENT) <= 0;
        Duration age = Duration.between(time, now());
        boolean credible = age.compareTo(FURTHEST_AHEAD.negated()) >= 0
                && age.compareTo(agrees ? LONGEST_DELAY : Duration.ofNanos(recentNanos)) <= 0;
        return credible ? OptionalLong.of(Math.max(0, age.toNanos())) : OptionalLong.empty();
    }

    /** The server's time, with the fraction of a second from our own where that fits. */
    private Instant now() {
        if (servers == null) {
            return ours;
        }
        Instant latest = servers.plusSeconds(1);
        return ours.isBefore(servers) ? servers : ours.isAfter(latest) ? latest : ours;
    }
}
