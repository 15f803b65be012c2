package dev.camwall.client.wall;

import dev.camwall.client.alarm.ConditionAlarm;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.TamperPicture;
import dev.camwall.config.model.TamperConfig;
import dev.camwall.decoder.pool.RetryWait;
import dev.camwall.media.base.Named;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes one camera's tampering into the history, with its pictures, and raises its alarm. Wall thread. */
final class TamperLog {
    private static final class Open {
        final long row;
        final String kind;
        /** Null once it has been raised. */
        @Nullable
        ConditionAlarm alarm;

        /** Each reload fails the picture under way, so it is tried for as long as the row is open. */
        final RetryWait retry = new RetryWait(FIRST_RETRY_NANOS, RETRY_DOUBLINGS);
        /** Of the last try. A row of an earlier run gets no picture of now. */
        CompletableFuture<?> picture = CompletableFuture.completedFuture(null);

        Open(long row, String kind) {
            this.row = row;
            this.kind = kind;
        }
    }

    private static final Logger LOG = LoggerFactory.getLogger(TamperLog.class);
    /** The source of a row whose alarm has been raised, which a restart must not raise again. */
    private static final String ALARMED = "alarmed";

    private static final long FIRST_RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int RETRY_DOUBLINGS = 7;
    /** A row starts when the view was lost, so that its video shows the deed, unless that is further back than this. */
    private static final long FURTHEST_BACK_NANOS = TimeUnit.SECONDS.toNanos(30);

    final ReferenceKeeper view;

    private final SharedState shared;
    private @Nullable Open open;
    /** It was left open by the last run, and no status has borne it out yet. */
    private boolean inherited;
    /** When the view was last lost in this run. */
    private @Nullable Long lostNanos;

    TamperLog(SharedState shared, ReferenceKeeper view, @Nullable Event leftOpen) {
        this.shared = shared;
        this.view = view;
        if (leftOpen != null) {
            open = new Open(leftOpen.id(), leftOpen.text());
            open.alarm = leftOpen.source().equals(ALARMED) ? null : alarmOf(leftOpen.text());
            inherited = true;
        }
    }

    private ConditionAlarm alarmOf(String kind) {
        return new ConditionAlarm(shared.alarms, "picture tampering", "Camera " + kind);
    }

    void update(RunningCamera camera, TamperConfig config, long nowNanos) {
        view.update(nowNanos);
        Tampering state = camera.status().attention().tampered();
        String kind = state == null ? "" : Named.idOf(state);
        if (open == null ? state != null : !open.kind.equals(kind)) {
            long sinceNanos = open == null ? view.lastSeenNanos(nowNanos, FURTHEST_BACK_NANOS) : nowNanos;
            if (state == null && !inherited) {
                LOG.info("{}: the view is back", camera.name());
                end(timeOf(nowNanos), Event.Outcome.RECOVERED, "");
            } else {
                end(inherited ? null : timeOf(nowNanos), Event.Outcome.UNKNOWN, "");
            }
            if (state != null) {
                lostNanos = sinceNanos;
                begin(camera.name(), kind, timeOf(sinceNanos));
            }
        }
        inherited = false;
        if (open != null && open.alarm != null && config.alarm() && open.alarm.raiseOnce(camera.name())) {
            open.alarm = null;
            shared.history.put(shared.history.openRow(open.row).with(row -> row.source = ALARMED));
        }
    }

    private void begin(String camera, String kind, Instant start) {
        LOG.warn("{}: the camera is {}", camera, kind);
        long row = shared.history.begin(Event.Kind.TAMPER, start, camera, kind);
        open = new Open(row, kind);
        open.alarm = alarmOf(kind);
        open.picture = CompletableFuture.failedFuture(new IllegalStateException("none was asked for"));
        TamperPicture before = view.picture();
        if (before != null) {
            shared.journal.putPicture(row, Journal.Moment.BEFORE, before);
        }
    }

    /** Takes the picture from after, if the row still lacks it. */
    void completeRow(RunningCamera camera, TamperPhotos photos, long nowNanos) {
        if (open != null
                && open.retry.isOver(nowNanos)
                && open.picture.isCompletedExceptionally()
                && camera.hasFreshPicture(nowNanos)) {
            long row = open.row;
            open.retry.start(nowNanos);
            open.picture = photos.take(camera, nowNanos)
                    .thenAccept(after -> shared.journal.putPicture(row, Journal.Moment.AFTER, after));
        }
    }

    /** Returns false, and changes nothing, if the camera is not tampered with. */
    boolean accept(String by) {
        if (open == null) {
            return false;
        }
        view.accept();
        end(shared.calendar.now().toInstant(), Event.Outcome.ACCEPTED, by);
        return true;
    }

    /** For how long the view has been lost, if that began only now. Otherwise zero. */
    Duration newlyLostFor(long nowNanos) {
        long nanos = open == null || lostNanos == null ? 0 : nowNanos - lostNanos;
        return Duration.ofNanos(nanos <= FURTHEST_BACK_NANOS ? nanos : 0);
    }

    /** Whoever steers a turned camera chooses its view. The old one has not come back. */
    void onSteered() {
        if (open != null && open.kind.equals(Named.idOf(Tampering.MOVED))) {
            accept("steering");
        }
    }

    /** The camera has left the wall, or is no longer checked. */
    void abandon() {
        end(null, Event.Outcome.UNKNOWN, "");
    }

    private void end(@Nullable Instant when, Event.Outcome outcome, String by) {
        Optional.ofNullable(open)
                .map(last -> shared.history.openRow(last.row))
                .ifPresent(last -> shared.history.put(last.ended(when, outcome).with(row -> row.by = by)));
        open = null;
    }

    private Instant timeOf(long nanos) {
        return shared.calendar.timeOf(nanos).toInstant();
    }
}
