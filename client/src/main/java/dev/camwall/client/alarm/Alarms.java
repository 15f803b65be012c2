package dev.camwall.client.alarm;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.config.model.AlarmConfig;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The open alarms. Each camera has at most one, which bounds them. Time-outs and snoozes run on the steady clock, and
 * only the {@link State} has them as dates. Wall thread.
 */
public final class Alarms {
    /** What became of a trigger. */
    public enum Result {
        RAISED,
        MERGED,
        DISARMED,
        SNOOZED,
        TOO_OLD,
        DUPLICATE
    }

    /** Until then, triggers of no higher priority are ignored. */
    public record Snooze(String camera, Instant until, int priority) {}

    /**
     * All that outlasts a restart.
     *
     * @param open the most urgent first
     * @param chimeSwitched the operator has set the chime's switch against the file's
     */
    public record State(List<Alarm> open, List<Snooze> snoozes, List<String> seenIds, boolean chimeSwitched) {
        public static final State NONE = new State(List.of(), List.of(), List.of(), false);
    }

    /** Hears of changes. */
    public interface Listener {
        void onRaised(Alarm alarm);

        /** The snooze is null for a plain acknowledgement. */
        void onAcknowledged(String camera, @Nullable Duration snooze);
    }

    private record Open(Alarm alarm, long lastRaisedNanos) {}

    private record Quiet(long untilNanos, int priority) {}

    /** Further than any time-out or snooze reaches, and short enough to count in nanoseconds. */
    private static final long FURTHEST_SECONDS = TimeUnit.DAYS.toSeconds(100 * 365);

    static final Duration OLDEST_TRIGGER = Duration.ofMinutes(1);
    private static final int MAX_SEEN_IDS = 1000;

    private final History history;
    private final Listener listener;
    private final CalendarClock calendar;
    private final Map<String, Open> open = new HashMap<>();
    private final Map<String, Quiet> snoozes = new TreeMap<>();
    private final Set<String> seenIds;
    private AlarmConfig config;
    private boolean chimeSwitched;
    private @Nullable State state;

    /** {@code storedAt} is a time by which the state had been stored. The calendar may have been set back since. */
    public Alarms(
            AlarmConfig config,
            State stored,
            Instant storedAt,
            History history,
            CalendarClock calendar,
            Listener listener) {
        this.config = config;
        this.history = history;
        this.calendar = calendar;
        this.listener = listener;
        long nanos = calendar.nanos();
        Instant now = Collections.max(List.of(storedAt, calendar.timeOf(nanos).toInstant()));
        stored.open.forEach(alarm ->
                open.put(alarm.camera(), new Open(alarm, nanos + Math.min(0, nanosBetween(now, alarm.lastRaised())))));
        stored.snoozes.forEach(snooze ->
                snoozes.put(snooze.camera, new Quiet(nanos + nanosBetween(now, snooze.until), snooze.priority)));
        seenIds = new LinkedHashSet<>(stored.seenIds);
        chimeSwitched = stored.chimeSwitched;
    }

    private static long nanosBetween(Instant from, Instant to) {
        return nanosOf(Duration.between(from, to));
    }

    private static long nanosOf(Duration length) {
        return Math.abs(length.toSeconds()) < FURTHEST_SECONDS
                ? length.toNanos()
                : TimeUnit.SECONDS.toNanos(length.isNegative() ? -FURTHEST_SECONDS : FURTHEST_SECONDS);
    }

    public void configure(AlarmConfig next, Set<String> cameras) {
        chimeSwitched &= next.chime() == config.chime();
        config = next;
        state().open.stream()
                .filter(alarm -> !cameras.contains(alarm.camera()))
                .forEach(alarm -> end(alarm, Event.Outcome.MISSED, calendar.nanos()));
        snoozes.keySet().retainAll(cameras);
        state = null;
    }

    public AlarmConfig config() {
        return config;
    }

    /** For a trigger with no hours of its own. */
    public boolean isArmed() {
        return config.armed().includes(calendar.now().toLocalDateTime());
    }

    public boolean isOpen(String camera) {
        return open.containsKey(camera);
    }

    public boolean isSnoozed(String camera) {
        return snoozes.containsKey(camera);
    }

    public Result raise(AlarmTrigger trigger) {
        long nanos = calendar.nanos();
        ZonedDateTime local = calendar.timeOf(nanos);
        Instant now = local.toInstant();
        Quiet snooze = snoozes.get(trigger.camera());
        if (trigger.time() != null && trigger.time().isBefore(now.minus(OLDEST_TRIGGER))) {
            return Result.TOO_OLD;
        }
        if (!trigger.id().isEmpty() && !remember(trigger.camera() + "\n" + trigger.id())) {
            return Result.DUPLICATE;
        }
        if (!Objects.requireNonNullElse(trigger.armed(), config.armed()).includes(local.toLocalDateTime())) {
            return Result.DISARMED;
        }
        if (snooze != null && nanos - snooze.untilNanos < 0 && trigger.priority() <= snooze.priority) {
            return Result.SNOOZED;
        }
        state = null;
        Open old = open.get(trigger.camera());
        if (old != null) {
            Alarm merged = old.alarm.merged(trigger, now);
            open.put(trigger.camera(), new Open(merged, nanos));
            history.revise(merged.id(), merged.text(), merged.count());
            return Result.MERGED;
        }
        Alarm alarm = new Alarm(
                history.begin(Event.Kind.ALARM, now, trigger.camera(), trigger.text()),
                trigger.camera(),
                List.of(trigger.text()),
                trigger.priority(),
                now,
                now,
                1);
        open.put(trigger.camera(), new Open(alarm, nanos));
        listener.onRaised(alarm);
        return Result.RAISED;
    }

    private boolean remember(String id) {
        if (!seenIds.add(id)) {
            return false;
        }
        if (seenIds.size() > MAX_SEEN_IDS) {
            seenIds.remove(seenIds.iterator().next());
        }
        state = null;
        return true;
    }

    /**
     * Also sets the camera's snooze, unless that is null; zero ends it. Returns whether there was an alarm.
     *
     * @param news false if the other walls have been told already
     */
    public boolean acknowledge(String camera, @Nullable Duration snooze, boolean news) {
        long nanos = calendar.nanos();
        Open ended = open.get(camera);
        if (snooze != null) {
            snoozes.put(
                    camera,
                    new Quiet(
                            nanos + nanosOf(snooze),
                            ended == null ? AlarmConfig.MAX_PRIORITY : ended.alarm.priority()));
            state = null;
        }
        if (ended != null) {
            end(ended.alarm, snooze == null ? Event.Outcome.ACKNOWLEDGED : Event.Outcome.SNOOZED, nanos);
        }
        if (news && (ended != null || snooze != null)) {
            listener.onAcknowledged(camera, snooze);
        }
        return ended != null;
    }

    public void advance() {
        long nanos = calendar.nanos();
        long timeout = nanosOf(config.timeout());
        open.values().stream()
                .filter(each -> timeout != 0 && nanos - each.lastRaisedNanos >= timeout)
                .toList()
                .forEach(each -> end(each.alarm, Event.Outcome.MISSED, each.lastRaisedNanos + timeout));
        if (snoozes.values().removeIf(snooze -> nanos - snooze.untilNanos >= 0)) {
            state = null;
        }
    }

    /** The calendar has jumped, and been set by this much of that. What is open follows, so that it keeps its length. */
    public void onCalendarStep(Duration set) {
        history.moveOpenRows(set);
        open.replaceAll((camera, each) -> new Open(
                each.alarm.dated(each.alarm.raised().plus(set), each.alarm.lastRaised()), each.lastRaisedNanos));
        state = null;
    }

    private void end(Alarm alarm, Event.Outcome outcome, long nanos) {
        open.remove(alarm.camera());
        history.end(alarm.id(), dateOf(nanos), outcome);
        state = null;
    }

    private Instant dateOf(long nanos) {
        return calendar.timeOf(nanos).toInstant();
    }

    public boolean chimes() {
        return config.chime() != chimeSwitched;
    }

    public void setChime(boolean on) {
        chimeSwitched = on != config.chime();
        state = null;
    }

    /** It is the same object until something changes. */
    public State state() {
        if (state == null) {
            state = new State(
                    open.values().stream()
                            .map(each -> each.alarm.dated(each.alarm.raised(), dateOf(each.lastRaisedNanos)))
                            .sorted(Comparator.comparingInt(Alarm::priority)
                                    .reversed()
                                    .thenComparingLong(Alarm::id))
                            .toList(),
                    snoozes.entrySet().stream()
                            .map(each -> new Snooze(
                                    each.getKey(), dateOf(each.getValue().untilNanos), each.getValue().priority))
                            .toList(),
                    List.copyOf(seenIds),
                    chimeSwitched);
        }
        return state;
    }
}
