package dev.camwall.client.alarm;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Lists the triggers that raise no alarm. Repeats are counted in one row. Wall thread. */
final class IgnoredTriggers {
    private record Key(String camera, String text, int priority, Event.Outcome why) {}

    private record Run(Event row, long lastNanos) {}

    /** After so long a pause, the next repeat has a row of its own. */
    private static final long PAUSE_NANOS = 3_600_000_000_000L;

    private static final int MOST_RUNS = 1000;

    private final History history;
    private final CalendarClock calendar;
    /** The one that was repeated last comes last. */
    private final Map<Key, Run> runs = new LinkedHashMap<>();

    IgnoredTriggers(History history, CalendarClock calendar) {
        this.history = history;
        this.calendar = calendar;
    }

    void add(AlarmTrigger trigger, Event.Outcome why) {
        long nanos = calendar.nanos();
        Instant now = calendar.timeOf(nanos).toInstant();
        Key key = new Key(trigger.camera(), trigger.text(), trigger.priority(), why);
        Run before = runs.remove(key);
        Event going = before == null || nanos - before.lastNanos >= PAUSE_NANOS ? null : before.row;
        Consumer<Event.Draft> details = row -> {
            row.count = going == null ? 1 : Math.max(row.count, row.count + 1);
            row.end = now;
            row.last = now;
            row.outcome = why;
            row.priority = trigger.priority();
            row.source = trigger.source();
        };
        Event row = going == null
                ? history.begin(Event.Kind.IGNORED, now, trigger.camera(), trigger.text(), details)
                : history.put(going.with(details));
        runs.put(key, new Run(row, nanos));
        if (runs.size() > MOST_RUNS) {
            runs.remove(runs.keySet().iterator().next());
        }
    }

    /** Their rows have another name now. */
    void forget(String camera) {
        runs.keySet().removeIf(key -> key.camera.equals(camera));
    }
}
