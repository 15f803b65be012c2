package dev.camwall.client.app.store;

import dev.camwall.media.archive.Span;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One search for some cameras' activity, in the database and the backlog together. Search thread, inside a transaction. */
final class ActivityFinder {
    private static final int SECONDS = ActivityHour.SECONDS;
    private static final int HOURS_AT_ONCE = 24;

    private final Sql sql;
    private final List<ActivityHour> unwritten;
    private final List<Backlog.Rename> renames;
    /** The names that the cameras have in the database. */
    private final Set<String> written;

    ActivityFinder(Sql sql, Backlog.Batch backlog, List<String> cameras) throws SQLException {
        this.sql = sql;
        unwritten = backlog.activity().stream()
                .filter(each -> cameras.contains(each.camera()))
                .toList();
        renames = backlog.renamesAfter(sql.number("SELECT serial FROM progress"));
        written = new HashSet<>(cameras);
        for (int i = renames.size() - 1; i >= 0; i--) {
            if (written.contains(renames.get(i).to())) {
                written.add(renames.get(i).camera());
            } else {
                written.remove(renames.get(i).camera());
            }
        }
    }

    List<Span> spans(Span window, Duration slack) throws SQLException {
        NavigableMap<Long, BitSet> any = new TreeMap<>();
        long first = ActivityHour.hourOf(window.start().getEpochSecond());
        long last = ActivityHour.hourOf(window.end().getEpochSecond());
        for (Optional<Long> day = nextHour(first, false);
                day.isPresent() && day.get() <= last;
                day = nextHour(day.get() + HOURS_AT_ONCE, false)) {
            for (ActivityHour each : hours(day.get(), Math.min(last, day.get() + HOURS_AT_ONCE - 1))) {
                any.computeIfAbsent(each.hour(), hour -> new BitSet()).or(each.seconds());
            }
        }
        List<Span> spans = new ArrayList<>();
        long start = 0;
        long end = Long.MIN_VALUE;
        for (Map.Entry<Long, BitSet> hour : any.entrySet()) {
            BitSet seconds = hour.getValue();
            long base = hour.getKey() * SECONDS;
            // What is outside the window must not be joined to what is inside.
            seconds.clear(0, (int) Math.max(0, window.start().getEpochSecond() - base));
            seconds.clear((int) Math.min(SECONDS, window.end().minusNanos(1).getEpochSecond() + 1 - base), SECONDS);
            for (int on = seconds.nextSetBit(0); on >= 0; on = seconds.nextSetBit((int) (end - base))) {
                if (base + on - slack.toSeconds() > end) {
                    addWithin(window, start, end, spans);
                    start = base + on;
                }
                end = base + seconds.nextClearBit(on);
            }
        }
        addWithin(window, start, end, spans);
        return spans;
    }

    private static void addWithin(Span window, long start, long end, List<Span> spans) {
        if (end > start) {
            new Span(Instant.ofEpochSecond(start), Instant.ofEpochSecond(end))
                    .within(window)
                    .ifPresent(spans::add);
        }
    }

    /** Each camera's spans count by themselves, so a busy one does not hide the others' starts. */
    Optional<Instant> nextStart(Instant from, boolean backwards) throws SQLException {
        Comparator<Instant> order = backwards ? Comparator.reverseOrder() : Comparator.naturalOrder();
        for (Optional<Long> hour = nextHour(ActivityHour.hourOf(from.getEpochSecond()), backwards);
                hour.isPresent();
                hour = nextHour(hour.get() + (backwards ? -1 : 1), backwards)) {
            Optional<Instant> nearest = startsIn(hour.get()).stream()
                    .filter(start -> order.compare(start, from) > 0)
                    .min(order);
            if (nearest.isPresent()) {
                return nearest;
            }
        }
        return Optional.empty();
    }

    private List<Instant> startsIn(long hour) throws SQLException {
        // With the hour before, as a span that comes from there does not start in this one.
        Map<String, BitSet> byCamera = new TreeMap<>();
        for (ActivityHour each : hours(hour - 1, hour)) {
            BitSet both = byCamera.computeIfAbsent(each.camera(), camera -> new BitSet());
            each.seconds().stream().forEach(second -> both.set(second + (each.hour() == hour ? SECONDS : 0)));
        }
        return byCamera.values().stream()
                .flatMap(both -> both.stream()
                        .filter(second -> second >= SECONDS && !both.get(second - 1))
                        .mapToObj(second -> Instant.ofEpochSecond((hour - 1) * SECONDS + second)))
                .toList();
    }

    /** The nearest with any activity, from this one on. */
    private Optional<Long> nextHour(long from, boolean backwards) throws SQLException {
        List<Long> stored = sql.list(
                "SELECT hour FROM activity WHERE " + ofCameras() + " AND hour "
                        + (backwards ? "<= " + from + " ORDER BY hour DESC" : ">= " + from + " ORDER BY hour")
                        + " LIMIT 1",
                row -> row.getLong(1),
                written.toArray());
        return Stream.concat(stored.stream(), unwritten.stream().map(ActivityHour::hour))
                .filter(hour -> backwards ? hour <= from : hour >= from)
                .min(Comparator.comparingLong(hour -> Math.abs(hour - from)));
    }

    /** Under their present names. A camera may have an hour twice. */
    private List<ActivityHour> hours(long first, long last) throws SQLException {
        List<ActivityHour> stored = sql.list(
                "SELECT * FROM activity WHERE " + ofCameras() + " AND hour BETWEEN " + first + " AND " + last,
                ActivityTable::read,
                written.toArray());
        return Stream.concat(
                        stored.stream().map(this::renamed),
                        unwritten.stream().filter(each -> each.hour() >= first && each.hour() <= last))
                .toList();
    }

    private ActivityHour renamed(ActivityHour stored) {
        String camera = stored.camera();
        for (Backlog.Rename rename : renames) {
            camera = camera.equals(rename.camera()) ? rename.to() : camera;
        }
        return new ActivityHour(stored.hour(), camera, stored.seconds());
    }

    private String ofCameras() {
        return "camera IN (" + String.join(", ", Collections.nCopies(written.size(), "?")) + ")";
    }
}
