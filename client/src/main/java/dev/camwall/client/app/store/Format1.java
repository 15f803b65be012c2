package dev.camwall.client.app.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.journal.Event;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JSON history of the first release, and what it means now. */
record Format1(
        @JsonSetter(nulls = Nulls.SET) int version,
        boolean chimeSwitched,
        List<OldRow> history,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<OldRow> gaps,
        List<OldAlarm> alarms,
        List<OldSnooze> snoozes,
        List<String> seenIds,
        List<Settings.StoredScreen> screens) {
    /** That release kept no count of missed alarms, so an upgrade should not raise one. */
    private static final String READER = "upgrade";

    private static final int PANIC = 100;

    record OldRow(
            long id,
            Event.Kind kind,
            Instant start,
            @JsonSetter(nulls = Nulls.SET) @Nullable Instant end,
            String camera,
            String text,
            Event.Outcome outcome,
            int count) {
        Event toEvent(Path evidence) {
            return Event.open(id, kind, start, camera, text).with(row -> {
                row.end = end;
                // An alarm that is still open is in the list of alarms too, which then takes this row's place.
                row.outcome =
                        kind == Event.Kind.ALARM && outcome == Event.Outcome.OPEN ? Event.Outcome.UNKNOWN : outcome;
                row.count = count;
                row.by = outcome == Event.Outcome.MISSED ? READER : "";
                row.file = outcome == Event.Outcome.SAVED ? fileIn(evidence) : "";
            });
        }

        /** A saved clip's text is its file's name. */
        private String fileIn(Path evidence) {
            try {
                Path file = evidence.resolve(text);
                return evidence.equals(file.getParent()) && Files.isRegularFile(file)
                        ? file.toAbsolutePath().toString()
                        : "";
            } catch (InvalidPathException noName) {
                return "";
            }
        }
    }

    record OldAlarm(
            long id, String camera, List<String> texts, int priority, Instant raised, Instant lastRaised, int count) {
        Event toEvent() {
            return Event.open(id, Event.Kind.ALARM, raised, camera, String.join("; ", texts))
                    .with(row -> {
                        row.priority = priority;
                        row.source = "text " + row.text;
                        row.last = lastRaised;
                        row.count = count;
                    });
        }
    }

    record OldSnooze(String camera, Instant until, int priority) {
        /** A snooze with no alarm open had the highest priority, and so hid a panic. */
        Settings.StoredSnooze toStored() {
            return new Settings.StoredSnooze(camera, until, priority >= PANIC ? 0 : priority, "", "");
        }
    }

    /** Empty if it is damaged. */
    static Optional<Format1> read(Path file) throws IOException {
        JsonNode root;
        try (InputStream in = Files.newInputStream(file)) {
            // Far more than its 1,000 rows can take. A damaged database may be larger than the heap.
            root = Json.parse(in.readNBytes(16 << 20)).orElseGet(Json::object);
        }
        if (root.path("version").asInt() > 1) {
            throw new IOException("a later camwall wrote it");
        }
        try {
            return Optional.of(Json.read(root, Format1.class));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    /** The limit of 1,000 rows may have pushed out an open alarm's, which the list of alarms gives back. */
    Backlog.Batch rows(Path evidence) {
        NavigableMap<Long, Event> rows = new TreeMap<>();
        Stream.concat(history.stream(), gaps.stream()).forEach(old -> rows.put(old.id, old.toEvent(evidence)));
        alarms.forEach(old -> rows.put(old.id, old.toEvent()));
        List<Backlog.Put> puts =
                rows.values().stream().map(row -> new Backlog.Put(1, row)).toList();
        return new Backlog.Batch(
                1, rows.isEmpty() ? 0 : rows.lastKey(), List.of(), puts, List.of(), List.of(), Map.of(), Map.of());
    }

    Settings settings() {
        return new Settings(
                chimeSwitched, snoozes.stream().map(OldSnooze::toStored).toList(), seenIds, screens);
    }
}
