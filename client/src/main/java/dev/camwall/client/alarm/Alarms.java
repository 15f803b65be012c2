package dev.camwall.client.alarm;

import dev.camwall.client.history.Event;
import dev.camwall.client.history.History;
import dev.camwall.config.model.AlarmConfig;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The open alarms. Each camera has at most one, which bounds them. Wall thread. */
public final class Alarms {
    /** What became of a call. */
    public enum Result {
        RAISED,
        MERGED,
        DISARMED,
        SNOOZED,
        TOO_OLD,
        DUPLICATE
    }

    /** Until then, calls of no higher priority are ignored. */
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

    static final Duration OLDEST_CALL = Duration.ofMinutes(1);
    private static final int MAX_SEEN_IDS = 1000;

    private final History history;
    private final Listener listener;
    private final Map<String, Alarm> open = new HashMap<>();
    private final Map<String, Snooze> snoozes = new TreeMap<>();
    private final Set<String> seenIds;
    private AlarmConfig config;
    private boolean chimeSwitched;
    private @Nullable State state;

    public Alarms(AlarmConfig config, State stored, History history, Listener listener) {
        this.config = config;
        this.history = history;
        this.listener = listener;
        stored.open.forEach(alarm -> open.put(alarm.camera(), alarm));
        stored.snoozes.forEach(snooze -> snoozes.put(snooze.camera, snooze));
        seenIds = new LinkedHashSet<>(stored.seenIds);
        chimeSwitched = stored.chimeSwitched;
    }

    public void configure(AlarmConfig next, Set<String> cameras, Instant now) {
        chimeSwitched &= next.chime() == config.chime();
        config = next;
        state().open.stream()
                .filter(alarm -> !cameras.contains(alarm.camera()))
                .forEach(alarm -> end(alarm, Event.Outcome.MISSED, now));
        snoozes.keySet().retainAll(cameras);
        state = null;
    }

    public AlarmConfig config() {
        return config;
    }

    public Result raise(Call call, ZonedDateTime local) {
        Instant now = local.toInstant();
        Snooze snooze = snoozes.get(call.camera());
        if (call.time() != null && call.time().isBefore(now.minus(OLDEST_CALL))) {
            return Result.TOO_OLD;
        }
        if (!call.id().isEmpty() && !remember(call.camera() + "\n" + call.id())) {
            return Result.DUPLICATE;
        }
        if (!Objects.requireNonNullElse(call.armed(), config.armed()).includes(local.toLocalDateTime())) {
            return Result.DISARMED;
        }
        if (snooze != null && now.isBefore(snooze.until) && call.priority() <= snooze.priority) {
            return Result.SNOOZED;
        }
        state = null;
        Alarm old = open.get(call.camera());
        if (old != null) {
            Alarm merged = old.merged(call, now);
            open.put(call.camera(), merged);
            history.revise(merged.id(), merged.text(), merged.count());
            return Result.MERGED;
        }
        Alarm alarm = new Alarm(
                history.begin(Event.Kind.ALARM, now, call.camera(), call.text()),
                call.camera(),
                List.of(call.text()),
                call.priority(),
                now,
                now,
                1);
        open.put(call.camera(), alarm);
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
    public boolean acknowledge(String camera, @Nullable Duration snooze, boolean news, Instant now) {
        Alarm alarm = open.get(camera);
        if (snooze != null) {
            snoozes.put(
                    camera,
                    new Snooze(camera, now.plus(snooze), alarm == null ? AlarmConfig.MAX_PRIORITY : alarm.priority()));
            state = null;
        }
        if (alarm != null) {
            end(alarm, snooze == null ? Event.Outcome.ACKNOWLEDGED : Event.Outcome.SNOOZED, now);
        }
        if (news && (alarm != null || snooze != null)) {
            listener.onAcknowledged(camera, snooze);
        }
        return alarm != null;
    }

    public void advance(Instant now) {
        for (Alarm alarm : state().open) {
            Instant deadline = alarm.lastRaised().plus(config.timeout());
            if (!config.timeout().isZero() && !now.isBefore(deadline)) {
                end(alarm, Event.Outcome.MISSED, deadline);
            }
        }
        if (snoozes.values().removeIf(snooze -> !now.isBefore(snooze.until))) {
            state = null;
        }
    }

    private void end(Alarm alarm, Event.Outcome outcome, Instant when) {
        open.remove(alarm.camera());
        history.end(alarm.id(), when, outcome);
        state = null;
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
                            .sorted(Comparator.comparingInt(Alarm::priority)
                                    .reversed()
                                    .thenComparingLong(Alarm::id))
                            .toList(),
                    List.copyOf(snoozes.values()),
                    List.copyOf(seenIds),
                    chimeSwitched);
        }
        return state;
    }
}
