package dev.camwall.decoder.pace;

import java.util.concurrent.TimeUnit;

/** How long a kind of input is held back. */
public enum Pacing {
    FILE(0, 0, 500, 2000),

    /** Each picture is sent as it is made. */
    CONTINUOUS(100, 50, 250, Long.MAX_VALUE),

    /** The sender may gather up to a GOP before it sends. */
    FRAGMENTS(150, 100, 10_000, 0),

    /** The playlist's history says when each picture is due, so nothing is adjusted. */
    SEGMENTS(0, 0, 0, 0);

    /** How long the first picture waits, and the least wait that a jump to the live edge leaves. */
    final long holdNanos;

    /** How much longer than that all pictures may wait before such a jump. */
    final long slackNanos;

    /** No picture waits longer: a live input jumps ahead, and a file is read no further. */
    final long longestWaitNanos;

    /** Pictures up to this late keep to the schedule; later ones move it. */
    final long catchUpNanos;

    Pacing(long holdMillis, long slackMillis, long longestWaitMillis, long catchUpMillis) {
        holdNanos = TimeUnit.MILLISECONDS.toNanos(holdMillis);
        slackNanos = TimeUnit.MILLISECONDS.toNanos(slackMillis);
        longestWaitNanos = TimeUnit.MILLISECONDS.toNanos(longestWaitMillis);
        catchUpNanos = TimeUnit.MILLISECONDS.toNanos(catchUpMillis);
    }

    public long holdNanos() {
        return holdNanos;
    }

    boolean isLive() {
        return this != FILE;
    }
}
