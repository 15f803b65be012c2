package dev.camwall.client.wall;

import dev.camwall.client.alarm.ConditionAlarm;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.watch.Activity;
import dev.camwall.client.camera.watch.Attention;
import dev.camwall.config.model.ActivityConfig;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Writes one camera's activity into the journal, and raises its alarms. Wall thread. */
final class ActivityLog {
    /** So that one look has a length. */
    private static final Duration LOOK = Duration.ofMillis(250);

    private final SharedState shared;
    private @Nullable Activity logged;
    private @Nullable ConditionAlarm alarm;
    private boolean wasActive;
    private long lastRoundNanos;

    ActivityLog(SharedState shared) {
        this.shared = shared;
    }

    void update(RunningCamera camera, ActivityConfig config, long nowNanos) {
        Attention attention = camera.status().attention();
        Activity activity = attention.activity();
        if (activity != null && (logged == null || activity.lastNanos() != logged.lastNanos())) {
            long from = activity.sinceNanos();
            if (logged != null && logged.sinceNanos() == activity.sinceNanos()) {
                from = logged.lastNanos();
            } else {
                alarm = new ConditionAlarm(shared.alarms, "picture activity", "Activity");
            }
            shared.journal.putActivity(
                    camera.name(),
                    new Span(timeOf(from), timeOf(activity.lastNanos()).plus(LOOK)));
            logged = activity;
        }
        if (attention.isActive() && wasActive) {
            camera.counters().activeNanos.addAndGet(nowNanos - lastRoundNanos);
        }
        wasActive = attention.isActive();
        lastRoundNanos = nowNanos;
        if (attention.isActive() && config.alarm() && alarm != null) {
            alarm.raiseOnce(camera.name());
        }
    }

    private Instant timeOf(long nanos) {
        return shared.calendar.timeOf(nanos).toInstant();
    }
}
