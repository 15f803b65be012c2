package dev.camwall.client.journal;

import dev.camwall.config.yaml.Names;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rows of what people and programs did. An act that goes on, such as a held joystick or a dragged playhead,
 * stretches one row. Wall thread.
 */
public final class Acts {
    /** After this long a pause, the same act gets a new row. */
    static final Duration PAUSE = Duration.ofMinutes(2);
    /** Each write wakes the disk and every reader of the history, so a row that stretches is written no oftener. */
    static final Duration WRITE_EVERY = Duration.ofSeconds(5);

    private static final int MOST_CHARACTERS = 300;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    /** What makes two acts the same. */
    private record Key(Event.Kind kind, String camera, String subject, String by) {}

    private static final class Run {
        Event row;
        long lastNanos;
        long writtenNanos;
        /** Of a look back: from the earliest instant that was asked for to the latest. */
        @Nullable
        Span video;

        Run(Event row, long nanos) {
            this.row = row;
            lastNanos = nanos;
            writtenNanos = nanos;
        }
    }

    private final History history;
    private final CalendarClock calendar;
    private final Map<Key, Run> runs = new LinkedHashMap<>();
    private final Map<Key, Run> unwritten = new LinkedHashMap<>();

    public Acts(History history, CalendarClock calendar) {
        this.history = history;
        this.calendar = calendar;
    }

    /** The camera may be empty. Repeats are counted, where a person would count them. */
    public void record(Event.Kind kind, String camera, String text, String by) {
        String line = lineOf(text);
        switch (kind) {
            case CHANGE -> begin(kind, camera, line, by);
            // A joystick repeats its move, and a player fetches one file in many ranges.
            case STEER, LOOK_BACK, DOWNLOAD -> merge(new Key(kind, camera, line, by), line, row -> {});
            default -> merge(new Key(kind, camera, line, by), line, row -> row.count++);
        }
    }

    /** Several cameras share one row, whose text names them. */
    public void lookBack(List<String> cameras, Instant at, String by) {
        boolean one = cameras.size() == 1;
        String names = one || cameras.isEmpty() ? "" : ": " + String.join(", ", cameras);
        // A tour or a swap changes the cameras, and those who were looked at must all be named.
        Key key = new Key(Event.Kind.LOOK_BACK, one ? cameras.get(0) : "", "video" + names, by);
        Run before = runs.get(key);
        Span old = before == null || before.video == null ? new Span(at, at) : before.video;
        Span video = new Span(Collections.min(List.of(old.start(), at)), Collections.max(List.of(old.end(), at)));
        String text = lineOf("Looked back at " + wordsOf(video) + names);
        merge(key, text, row -> row.text = text).video = video;
    }

    private String wordsOf(Span video) {
        String from = TIME.format(video.start().atZone(calendar.now().getZone()));
        String to = TIME.format(video.end().atZone(calendar.now().getZone()));
        return from.equals(to) ? from : from + " to " + to;
    }

    private static String lineOf(String text) {
        return Names.cut(Names.oneLine(text), MOST_CHARACTERS);
    }

    private Event begin(Event.Kind kind, String camera, String text, String by) {
        Instant now = calendar.now().toInstant();
        return history.begin(kind, now, camera, text, row -> {
            row.end = now;
            row.outcome = Event.Outcome.DONE;
            row.by = by;
        });
    }

    private Run merge(Key key, String text, Consumer<Event.Draft> onRepeat) {
        Run run = runs.get(key);
        if (run == null) {
            run = new Run(begin(key.kind, key.camera, text, key.by), calendar.nanos());
            runs.put(key, run);
            return run;
        }
        Duration later = Duration.ofNanos(calendar.nanos() - run.lastNanos);
        run.lastNanos = calendar.nanos();
        run.row = run.row.with(onRepeat.andThen(row -> {
            row.last = row.last.plus(later);
            row.end = row.last;
        }));
        unwritten.put(key, run);
        return run;
    }

    /** Call often. */
    public void advance() {
        long now = calendar.nanos();
        List.copyOf(unwritten.keySet()).stream()
                .filter(key -> now - Objects.requireNonNull(unwritten.get(key)).writtenNanos >= WRITE_EVERY.toNanos())
                .forEach(this::write);
        runs.values().removeIf(run -> now - run.lastNanos >= PAUSE.toNanos());
    }

    private void write(Key key) {
        Run run = Objects.requireNonNull(unwritten.remove(key));
        run.writtenNanos = calendar.nanos();
        history.put(run.row);
    }

    /** Writes and ends every row: at exit, and before a rename, which a later write would undo. */
    public void endAll() {
        List.copyOf(unwritten.keySet()).forEach(this::write);
        runs.clear();
    }
}
