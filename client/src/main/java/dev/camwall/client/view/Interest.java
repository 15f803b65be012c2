package dev.camwall.client.view;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.media.control.CameraEvent;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** How much one camera deserves an activity tile, from what it has lately reported. */
final class Interest {
    /** In rising order. */
    enum Rank {
        /** It is down, or gives its tile no picture. */
        NO_PICTURE,
        /** Of a tile whose camera is in another activity tile too. */
        REPEATED,
        /** Frozen or covered, or it keeps dropping out. */
        FAULTY,
        CALM,
        /** It has gone on for long, has been shown already, or was there when the watching began. */
        OLD_ACTIVITY,
        NEW_ACTIVITY,
        /** The camera itself has seen a person or a vehicle. */
        EVENT,
        ALARM
    }

    /**
     * A camera's standing in one round.
     *
     * @param priority of its alarm
     * @param unseen no activity tile has shown it since the reason for its rank began
     * @param ageNanos since that reason began; for a calm camera, since its last activity began
     * @param waitedNanos since an activity tile showed it
     */
    record Claim(
            String camera, Rank rank, int priority, boolean unseen, long ageNanos, long waitedNanos, boolean fresh) {
        static final Comparator<Claim> BY_RANK =
                Comparator.comparing(Claim::rank).thenComparingInt(Claim::priority);

        /** Of equals: the newest that nobody has seen, and then the one that has waited longest. */
        static final Comparator<Claim> BEST_FIRST = BY_RANK.reversed()
                .thenComparing(claim -> !claim.unseen)
                .thenComparing(claim -> !claim.isEventful() && !claim.fresh)
                .thenComparingLong(claim -> claim.unseen || !claim.isEventful() ? claim.ageNanos : -claim.waitedNanos);

        boolean isEventful() {
            return rank.compareTo(Rank.CALM) > 0;
        }

        Claim as(Rank lower) {
            return new Claim(camera, lower, 0, false, ageNanos, waitedNanos, fresh);
        }
    }

    /** One reason to look at the camera. */
    private static final class Reason {
        long ageNanos = NEVER;
        boolean unseen;

        void begin() {
            ageNanos = 0;
            unseen = true;
        }
    }

    private static final long SECOND = 1_000_000_000;
    /** Longer than any wall runs, and far from an overflow. */
    private static final long NEVER = Long.MAX_VALUE / 2;

    private static final long NEW_NANOS = 30 * SECOND;
    /** Cameras tell only when an event begins. */
    private static final long EVENT_NANOS = 15 * SECOND;
    /** Somebody who stops for a moment keeps the tile. */
    private static final long PAUSE_NANOS = 3 * SECOND;
    /** After this much calm, activity is new again. */
    private static final long ENDED_NANOS = 8 * SECOND;
    /**
     * A camera changes stream when it enters a tile and when it leaves, and its detector starts afresh each time. For this
     * long, not being watched neither ends its activity nor makes it new.
     */
    private static final long UNWATCHED_NANOS = 10 * SECOND;

    private final Reason alarm = new Reason();
    private final Reason event = new Reason();
    private final Reason activity = new Reason();
    private ActivityChooser.Reading reading;
    private @Nullable Alarm firstAlarm;
    private long sinceEventNanos = NEVER;
    private long waitedNanos = NEVER;
    private boolean ongoing;
    private long calmNanos;
    private long unwatchedNanos;

    Interest(ActivityChooser.Reading reading) {
        this.reading = reading;
    }

    void update(ActivityChooser.Reading now, @Nullable Alarm mostUrgent, long elapsedNanos) {
        reading = now;
        alarm.ageNanos += elapsedNanos;
        event.ageNanos += elapsedNanos;
        activity.ageNanos += elapsedNanos;
        sinceEventNanos += elapsedNanos;
        waitedNanos += elapsedNanos;
        if (mostUrgent != null && (firstAlarm == null || mostUrgent.id() > firstAlarm.id())) {
            alarm.begin();
        }
        firstAlarm = mostUrgent;
        Boolean active = now.active();
        unwatchedNanos = active == null ? unwatchedNanos + elapsedNanos : 0;
        if (active == null) {
            if (unwatchedNanos >= UNWATCHED_NANOS) {
                ongoing = false;
                calmNanos = 0;
            }
        } else if (active) {
            onActivity(calmNanos >= SECOND);
        } else {
            calmNanos += elapsedNanos;
            ongoing &= calmNanos < ENDED_NANOS;
        }
    }

    private void onActivity(boolean hasJustBegun) {
        if (!ongoing && hasJustBegun) {
            activity.begin();
        }
        ongoing = true;
        calmNanos = 0;
        unwatchedNanos = 0;
    }

    void onEvent(CameraEvent.Kind kind) {
        if (kind == CameraEvent.Kind.PERSON || kind == CameraEvent.Kind.VEHICLE) {
            if (sinceEventNanos >= EVENT_NANOS) {
                event.begin();
            }
            sinceEventNanos = 0;
        } else if (kind == CameraEvent.Kind.MOTION && reading.active() == null) {
            // A camera's own detector is fooled by rain and lights, so it counts only where ours cannot judge.
            onActivity(true);
        }
    }

    /** In each round in which an activity tile shows it. */
    void onShown() {
        alarm.unseen = false;
        event.unseen = false;
        activity.unseen = false;
        waitedNanos = 0;
    }

    /** New activity stays new in its tile, and is old once it has left it. */
    Claim claim(boolean inTile) {
        if (reading.down()) {
            return claim(Rank.NO_PICTURE, 0, activity);
        } else if (firstAlarm != null) {
            return claim(Rank.ALARM, firstAlarm.priority(), alarm);
        } else if (sinceEventNanos < EVENT_NANOS) {
            return claim(Rank.EVENT, 0, event);
        } else if (reading.faulty()) {
            return claim(Rank.FAULTY, 0, activity);
        } else if (!ongoing || calmNanos >= PAUSE_NANOS) {
            return claim(Rank.CALM, 0, activity);
        }
        boolean isNew = activity.ageNanos < NEW_NANOS && (inTile || activity.unseen);
        return claim(isNew ? Rank.NEW_ACTIVITY : Rank.OLD_ACTIVITY, 0, activity);
    }

    private Claim claim(Rank rank, int priority, Reason reason) {
        boolean unseen = reason.unseen && rank.compareTo(Rank.NEW_ACTIVITY) >= 0;
        return new Claim(reading.camera(), rank, priority, unseen, reason.ageNanos, waitedNanos, reading.fresh());
    }
}
