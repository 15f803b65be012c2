package dev.camwall.client.ui.history;

import dev.camwall.client.ui.kit.AlarmAnswers;

/**
 * How far the operator can have read the missed alarms, as an {@code Alarms.State.lastMissed}. One that joins the open
 * list counts only after a second there, since the hand may already be on its way.
 */
final class ListedMissed {
    private long asked;
    private long listed;
    private long listedNanos;
    private long settled;

    /** A search has begun, which will find those up to this one. */
    void onAsked(long lastMissed) {
        asked = lastMissed;
    }

    /** The rows of the last search are in sight. */
    void onListed(long nowNanos) {
        if (asked != listed) {
            settled = listed == 0 ? asked : seen(nowNanos);
            listed = asked;
            listedNanos = nowNanos;
        }
    }

    long seen(long nowNanos) {
        return nowNanos - listedNanos >= AlarmAnswers.SETTLE_NANOS ? listed : settled;
    }
}
