package dev.camwall.client.wall;

import dev.camwall.client.camera.Ages;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records the times in which the wall watched nothing, and the steps of the calendar. Wall thread. */
final class Gaps {
    private static final Logger LOG = LoggerFactory.getLogger(Gaps.class);
    static final Duration NOTABLE_STEP = Duration.ofSeconds(1);

    private final History history;
    private final CalendarClock calendar;
    private final SleepMeter sleep;

    Gaps(History history, CalendarClock calendar, SleepMeter sleep) {
        this.history = history;
        this.calendar = calendar;
        this.sleep = sleep;
    }

    void onStart(LastRun last) {
        Instant now = calendar.now().toInstant();
        // A computer with no clock of its own may start in the past.
        record(
                last.seen().isAfter(now) ? now : last.seen(),
                now,
                last.closed() ? "off" : "off after a crash or a power cut");
    }

    /** One that no tile had time to show is passed over. */
    void onStop(ThreadMonitor.Stop stop) {
        if (stop.toNanos() - stop.fromNanos() > ThreadMonitor.LEASE_NANOS) {
            record(
                    calendar.timeOf(stop.fromNanos()).toInstant(),
                    calendar.timeOf(stop.toNanos()).toInstant(),
                    stop.cause());
        }
    }

    /** Returns for how much of the step the computer slept. By the rest, its clock was set. */
    Duration onCalendarStep(Duration step) {
        Duration slept = step.compareTo(NOTABLE_STEP) >= 0 ? sleep.slept() : Duration.ZERO;
        Duration set = step.minus(slept);

        if (set.abs().compareTo(NOTABLE_STEP) >= 0) {
            LOG.warn(
                    "The computer's clock was set {} by {}. Time-outs, snoozes and outages keep their lengths.",
                    set.isNegative() ? "back" : "forward",
                    Ages.words(set.abs().plusMillis(500)));
        }
        if (!slept.isZero()) {
            Instant now = calendar.now().toInstant();
            record(now.minus(slept), now, "paused while the computer slept");
        }
        return slept;
    }

    private void record(Instant from, Instant to, String cause) {
        String text = "For " + Ages.words(Duration.between(from, to)) + " the wall was " + cause;
        LOG.info("{}", text);
        history.end(history.begin(Event.Kind.GAP, from, "", text), to, Event.Outcome.RECOVERED);
    }
}
