package dev.camwall.client.alarm;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.Hours;
import dev.camwall.media.base.Named;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The open alarms. Every trigger ends here as an alarm, a repeat of one, or a row that says why it is neither. Time-outs
 * and snoozes run on the steady clock. Wall thread.
 */
public final class Alarms {
    /** What became of a trigger. */
    public enum Result implements Named {
        RAISED,
        MERGED,
        DISARMED,
        SNOOZED,
        TOO_OLD,
        DUPLICATE,
        /** Its camera has no room for another alarm, so it counts as missed at once. */
        MISSED
    }

    /** What outlasts a restart besides the history's rows. With {@code chimeSwitched}, the operator's switch is against the file's. */
    public record Saved(List<Snoozes.Snooze> snoozes, List<String> seenIds, boolean chimeSwitched) {}

    /**
     * The alarms at one instant.
     *
     * @param open the most urgent first
     * @param missed how many nobody has read
     * @param lastMissed counts all that this run has had to tell of, so that a reader can say how far they have read
     * @param rows those of the open alarms in their order, and then those that may be opened again, the last answer first
     * @param snooze the file's length of one
     */
    public record State(
            List<Alarm> open,
            int missed,
            long lastMissed,
            boolean chimes,
            Saved saved,
            List<Event> rows,
            Duration snooze) {
        public List<Snoozes.Snooze> snoozes() {
            return saved.snoozes;
        }
    }

    /** Hears of each new alarm, and of each camera that joins one. */
    public interface Listener {
        void onRaised(Alarm alarm, String camera);
    }

    private static final class Open {
        final long id;
        long lastNanos;

        Open(long id, long lastNanos) {
            this.id = id;
            this.lastNanos = lastNanos;
        }
    }

    static final Duration OLDEST_TRIGGER = Duration.ofMinutes(1);
    static final int MOST_FOR_A_CAMERA = 8;
    private static final int MAX_SEEN_IDS = 1000;
    private static final int MOST_ANSWERED = 64;

    private final History history;

    private final CalendarClock calendar;
    private final Map<Long, Open> open = new LinkedHashMap<>();
    private final Map<String, List<Open>> byCamera = new HashMap<>();
    /** The latest, which may still be opened again. */
    private final Map<Long, Event> answered = new LinkedHashMap<>();

    private final Snoozes snoozes;
    private final IgnoredTriggers ignored;
    private final Set<String> seenIds;
    private Listener listener = (alarm, camera) -> {};
    private AlarmConfig config;
    private boolean chimeSwitched;
    private long lastMissed;
    private long lastRead;
    private @Nullable State state;

    /**
     * The history has the alarms that were open.
     *
     * @param savedAt a time by which all had been saved. The calendar may have been set back since.
     */
    public Alarms(
            AlarmConfig config, Saved saved, int missed, Instant savedAt, History history, CalendarClock calendar) {
        this.config = config;
        this.history = history;
        this.calendar = calendar;

        long nanos = calendar.nanos();
        Instant now = Collections.max(List.of(savedAt, dateOf(nanos)));
        history.openRows().stream()
                .filter(row -> row.kind() == Event.Kind.ALARM)
                .forEach(row ->
                        add(row, nanos + Math.min(0, CalendarClock.nanosOf(Duration.between(now, row.last())))));
        snoozes = new Snoozes(saved.snoozes, now, calendar);
        ignored = new IgnoredTriggers(history, calendar);
        seenIds = new LinkedHashSet<>(saved.seenIds);
        chimeSwitched = saved.chimeSwitched;
        lastMissed = missed;
    }

    public void listen(Listener only) {
        listener = only;
    }

    /** An alarm outlives its camera's entry. A snooze does not. */
    public void configure(AlarmConfig next, Set<String> cameras) {
        chimeSwitched &= next.chime() == config.chime();
        config = next;
        snoozes.keepOnly(cameras);
        state = null;
    }

    /** With its history. */
    public void rename(String camera, String to) {
        history.rename(camera, to);
        Optional.ofNullable(byCamera.remove(camera))
                .ifPresent(all ->
                        byCamera.computeIfAbsent(to, any -> new ArrayList<>()).addAll(all));
        answered.replaceAll((id, old) -> old.camera().equals(camera) ? old.with(row -> row.camera = to) : old);
        snoozes.rename(camera, to);
        ignored.forget(camera);
        state = null;
    }

    public AlarmConfig config() {
        return config;
    }

    /** For a trigger with no hours of its own. */
    boolean isArmed() {
        return config.armed().includes(calendar.now().toLocalDateTime());
    }

    public boolean isOpen(long id) {
        return open.containsKey(id);
    }

    /** Of an open alarm, on the steady clock. A repeat counts, and so does an undo. */
    public boolean wasTriggeredAfter(long id, long nanos) {
        return Objects.requireNonNull(open.get(id)).lastNanos - nanos > 0;
    }

    /** The rows of those that may still be opened again, in the order of their answers. */
    public List<Event> lastAnswered() {
        return List.copyOf(answered.values());
    }

    public List<Alarm> of(String camera) {
        return rowsOf(camera).map(Alarm::of).toList();
    }

    private Stream<Event> rowsOf(String camera) {
        return byCamera.getOrDefault(camera, List.of()).stream().map(each -> history.openRow(each.id));
    }

    boolean isSnoozed(AlarmTrigger trigger) {
        return snoozes.cover(trigger);
    }

    public Result raise(AlarmTrigger trigger) {
        ZonedDateTime now = calendar.now();
        Hours hours = Optional.ofNullable(trigger.origin())
                .map(AlarmTrigger.Origin::armed)
                .orElse(config.armed());
        if (trigger.time() != null && trigger.time().isBefore(now.toInstant().minus(OLDEST_TRIGGER))) {
            return ignore(trigger, Event.Outcome.TOO_OLD, Result.TOO_OLD);
        } else if (!trigger.id().isEmpty() && !remember(trigger.identity())) {
            return ignore(trigger, Event.Outcome.DUPLICATE, Result.DUPLICATE);
        } else if (!hours.includes(now.toLocalDateTime())) {
            return ignore(trigger, Event.Outcome.DISARMED, Result.DISARMED);
        } else if (isSnoozed(trigger)) {
            return ignore(trigger, Event.Outcome.SNOOZED, Result.SNOOZED);
        }
        Optional<Event> same = alarmFor(trigger);
        same.ifPresent(row -> repeat(row, row.text()));
        return same.isPresent() ? Result.MERGED : begin(trigger, now.toInstant());
    }

    /** The open alarm that the trigger repeats. Anything new or more urgent has an alarm of its own. */
    Optional<Event> alarmFor(AlarmTrigger trigger) {
        return rowsOf(trigger.camera())
                .filter(row -> row.source().equals(trigger.source())
                        && row.text().equals(trigger.text())
                        && row.priority() >= trigger.priority())
                .findFirst();
    }

    /** For a camera that the wall does not have. */
    public void refuse(AlarmTrigger trigger) {
        ignored.add(trigger, Event.Outcome.NO_CAMERA);
    }

    private Result ignore(AlarmTrigger trigger, Event.Outcome why, Result result) {
        ignored.add(trigger, why);
        return result;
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

    private Result begin(AlarmTrigger trigger, Instant now) {
        Event row = history.begin(Event.Kind.ALARM, now, trigger.camera(), trigger.text(), draft -> {
            draft.priority = trigger.priority();
            draft.source = trigger.source();
        });
        add(row, calendar.nanos());
        List<Event> all = rowsOf(trigger.camera()).toList();
        if (all.size() > MOST_FOR_A_CAMERA) {
            miss(
                    Collections.min(
                            all, Comparator.comparingInt(Event::priority).thenComparingLong(each -> -each.id())),
                    now);
        }
        if (!isOpen(row.id())) {
            return Result.MISSED;
        }
        listener.onRaised(Alarm.of(row), row.camera());
        return Result.RAISED;
    }

    private void add(Event row, long lastNanos) {
        Open entry = new Open(row.id(), lastNanos);
        open.put(row.id(), entry);
        byCamera.computeIfAbsent(row.camera(), any -> new ArrayList<>()).add(entry);
        state = null;
    }

    private Event repeat(Event row, String text) {
        Objects.requireNonNull(open.get(row.id())).lastNanos = calendar.nanos();
        state = null;
        return history.put(row.with(draft -> {
            draft.count = text.equals(draft.text) ? Math.max(draft.count, draft.count + 1) : draft.count;
            draft.text = text;
            draft.last = dateOf(calendar.nanos());
        }));
    }

    /** The open alarm is now about these cameras too, as its new text says. */
    void join(long id, String text, List<String> cameras) {
        Event row = history.openRow(id);
        Alarm alarm = Alarm.of(text.equals(row.text()) ? row : repeat(row, AlarmTrigger.fit(text)));
        cameras.forEach(camera -> listener.onRaised(alarm, camera));
    }

    /** Of an open alarm. With a snooze, alarms of its kind are then ignored for that long. */
    public Alarm answer(long id, @Nullable Duration snooze, String by, String note) {
        Event row = history.openRow(id);
        if (snooze != null) {
            snoozes.add(row.camera(), snooze, row.priority(), row.source(), row.text());
        }
        remove(row);
        Event.Outcome outcome = snooze == null ? Event.Outcome.ACKNOWLEDGED : Event.Outcome.SNOOZED;
        answered.put(
                id, history.put(row.ended(dateOf(calendar.nanos()), outcome).with(draft -> {
                    draft.by = by;
                    draft.note = note.isEmpty() ? draft.note : AlarmTrigger.fit(note);
                })));
        if (answered.size() > MOST_ANSWERED) {
            answered.remove(answered.keySet().iterator().next());
        }
        return Alarm.of(row);
    }

    /** Takes back an answer, with its snooze. Empty unless the alarm is open or among the last that were answered. */
    public Optional<Alarm> reopen(long id) {
        Event old = answered.remove(id);
        if (old != null) {
            if (old.outcome() == Event.Outcome.SNOOZED) {
                snoozes.add(old.camera(), Duration.ZERO, 0, old.source(), "");
            }
            add(
                    history.put(old.ended(null, Event.Outcome.OPEN).with(row -> {
                        row.by = "";
                        row.last = dateOf(calendar.nanos());
                    })),
                    calendar.nanos());
        }
        return isOpen(id) ? Optional.of(Alarm.of(history.openRow(id))) : Optional.empty();
    }

    /** Gives its row, or nothing if there is no such alarm. An old one is first read from the history. */
    public CompletableFuture<Optional<Event>> note(long id, String note, Executor wallThread) {
        Event old = isOpen(id) ? history.openRow(id) : answered.get(id);
        if (old == null) {
            return history.noteOnEnded(id, AlarmTrigger.fit(note), wallThread);
        }
        Event noted = history.put(old.with(row -> row.note = AlarmTrigger.fit(note)));
        answered.replace(id, noted);
        state = null;
        return CompletableFuture.completedFuture(Optional.of(noted));
    }

    /** For a camera with no alarm open: it covers only the lowest priority. */
    public void snoozeLowest(String camera, Duration length) {
        snoozes.add(camera, length, 0, "", "");
        state = null;
    }

    /** For an alarm that is not open here, such as another wall's. */
    public void snoozeText(String camera, Duration length, String text, int priority) {
        snoozes.add(camera, length, priority, "", text);
        state = null;
    }

    /** Those with the text, or with none given, all. */
    public void endSnoozes(String camera, @Nullable String text) {
        snoozes.end(camera, text);
        state = null;
    }

    /** Up to a {@link State#lastMissed} that the reader has seen. Those that came later stay unread. */
    public void readMissed(long upTo, String by) {
        long last = Math.min(upTo, lastMissed);
        if (last > lastRead) {
            history.readMissed(Math.toIntExact(last - lastRead), by);
            lastRead = last;
            state = null;
        }
    }

    public void advance() {
        long nanos = calendar.nanos();
        long timeout = config.timeout().toNanos();
        open.values().stream()
                .filter(each -> timeout != 0 && nanos - each.lastNanos >= timeout)
                .toList()
                .forEach(each -> miss(history.openRow(each.id), dateOf(each.lastNanos + timeout)));
        if (snoozes.expire()) {
            state = null;
        }
    }

    private void miss(Event row, Instant when) {
        remove(row);
        history.put(row.ended(when, Event.Outcome.MISSED));
        lastMissed++;
    }

    private void remove(Event row) {
        Open entry = open.remove(row.id());
        byCamera.computeIfPresent(row.camera(), (camera, all) -> all.remove(entry) && all.isEmpty() ? null : all);
        state = null;
    }

    /** The calendar has jumped, and been set by this much of that. What is open follows, so that it keeps its length. */
    public void onCalendarStep(Duration set) {
        history.moveOpenRows(set);
        state = null;
    }

    private Instant dateOf(long nanos) {
        return calendar.timeOf(nanos).toInstant();
    }

    public void setChime(boolean on) {
        chimeSwitched = on != config.chime();
        state = null;
    }

    /** It is the same object until something changes. */
    public State state() {
        if (state == null) {
            List<Alarm> urgentFirst = open.keySet().stream()
                    .map(id -> Alarm.of(history.openRow(id)))
                    .sorted(Comparator.comparingInt(Alarm::priority).reversed().thenComparingLong(Alarm::id))
                    .toList();
            int unread = (int) Math.min(Integer.MAX_VALUE, lastMissed - lastRead);
            Saved saved = new Saved(snoozes.all(), List.copyOf(seenIds), chimeSwitched);
            List<Event> rows = new ArrayList<>(answered.values());
            Collections.reverse(rows);
            rows.addAll(
                    0,
                    urgentFirst.stream()
                            .map(alarm -> history.openRow(alarm.id()))
                            .toList());
            state = new State(
                    urgentFirst,
                    unread,
                    lastMissed,
                    config.chime() != chimeSwitched,
                    saved,
                    List.copyOf(rows),
                    config.snooze());
        }
        return state;
    }
}
