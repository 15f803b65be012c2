package dev.camwall.client.alarm;

import dev.camwall.client.journal.CalendarClock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Which alarms are being ignored, on the steady clock. Wall thread. */
public final class Snoozes {
    /**
     * It covers a camera's alarms of one kind, at one priority or below.
     *
     * @param source that kind, or empty for any
     * @param text of the alarm that was snoozed, or empty
     */
    public record Snooze(String camera, Instant until, int priority, String source, String text) {}

    private record Running(long untilNanos, int priority, String source, String text) {}

    private static final int MOST_FOR_A_CAMERA = 16;

    private final CalendarClock calendar;
    private final Map<String, List<Running>> byCamera = new TreeMap<>();

    /** The stored ones' times count from {@code now}. */
    Snoozes(List<Snooze> stored, Instant now, CalendarClock calendar) {
        this.calendar = calendar;
        stored.forEach(old -> add(old.camera, Duration.between(now, old.until), old.priority, old.source, old.text));
    }

    /** It replaces the camera's snooze of that kind. A zero length only ends that. */
    void add(String camera, Duration length, int priority, String source, String text) {
        List<Running> all = byCamera.computeIfAbsent(camera, any -> new ArrayList<>());
        all.removeIf(old -> old.source.equals(source));
        if (all.size() == MOST_FOR_A_CAMERA) {
            all.remove(0);
        }
        all.add(new Running(calendar.nanos() + CalendarClock.nanosOf(length), priority, source, text));
        expire();
    }

    void end(String camera) {
        byCamera.remove(camera);
    }

    boolean cover(String camera, String source, int priority) {
        return byCamera.getOrDefault(camera, List.of()).stream()
                .anyMatch(snooze -> calendar.nanos() - snooze.untilNanos < 0
                        && priority <= snooze.priority
                        && (snooze.source.isEmpty() || snooze.source.equals(source)));
    }

    /** Returns whether any has ended. */
    boolean expire() {
        long now = calendar.nanos();
        boolean ended = false;
        for (List<Running> all : byCamera.values()) {
            ended |= all.removeIf(snooze -> now - snooze.untilNanos >= 0);
        }
        byCamera.values().removeIf(List::isEmpty);
        return ended;
    }

    void rename(String camera, String to) {
        Optional.ofNullable(byCamera.remove(camera)).ifPresent(all -> byCamera.put(to, all));
    }

    void keepOnly(Set<String> cameras) {
        byCamera.keySet().retainAll(cameras);
    }

    List<Snooze> all() {
        List<Snooze> listed = new ArrayList<>();
        byCamera.forEach((camera, all) -> all.forEach(each -> listed.add(new Snooze(
                camera, calendar.timeOf(each.untilNanos).toInstant(), each.priority, each.source, each.text))));
        return List.copyOf(listed);
    }
}
