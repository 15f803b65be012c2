package dev.camwall.client.journal;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The latest events. Wall thread; the lists that it gives never change. */
public final class History {
    public static final int MAX_EVENTS = 1000;

    private final Map<Long, Event> byId = new LinkedHashMap<>();
    private @Nullable List<Event> listed;
    private long lastId;

    public History(List<Event> stored) {
        stored.stream().sorted(Comparator.comparing(Event::start)).forEach(event -> {
            byId.put(event.id(), event);
            lastId = Math.max(lastId, event.id());
        });
        stored.stream()
                .filter(event -> event.kind() == Event.Kind.OUTAGE && event.outcome() == Event.Outcome.OPEN)
                .forEach(event -> end(event.id(), null, Event.Outcome.UNKNOWN));
    }

    public long begin(Event.Kind kind, Instant start, String camera, String text) {
        put(new Event(++lastId, kind, start, null, camera, text, Event.Outcome.OPEN, 1));
        if (byId.size() > MAX_EVENTS) {
            byId.remove(byId.keySet().iterator().next());
        }
        return lastId;
    }

    /** This and the next do nothing to an event that has left the list. */
    public void revise(long id, String text, int count) {
        Event old = byId.get(id);
        if (old != null) {
            put(new Event(id, old.kind(), old.start(), old.end(), old.camera(), text, old.outcome(), count));
        }
    }

    public void end(long id, @Nullable Instant end, Event.Outcome outcome) {
        Event old = byId.get(id);
        if (old != null) {
            // The calendar may have been set back meanwhile.
            Instant last = end != null && end.isBefore(old.start()) ? old.start() : end;
            put(new Event(id, old.kind(), old.start(), last, old.camera(), old.text(), outcome, old.count()));
        }
    }

    /** The calendar has been set by this much. Their starts follow, so that they give their true lengths. */
    public void moveOpenRows(Duration step) {
        for (Event old : events()) {
            if (old.outcome() == Event.Outcome.OPEN) {
                put(new Event(
                        old.id(),
                        old.kind(),
                        old.start().plus(step),
                        null,
                        old.camera(),
                        old.text(),
                        old.outcome(),
                        old.count()));
            }
        }
    }

    private void put(Event event) {
        byId.put(event.id(), event);
        listed = null;
    }

    /** Oldest first. It is the same list until something changes. */
    public List<Event> events() {
        listed = listed != null
                ? listed
                : byId.values().stream()
                        .sorted(Comparator.comparing(Event::start))
                        .toList();
        return listed;
    }
}
