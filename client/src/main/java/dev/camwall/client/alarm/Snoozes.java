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
import org.jspecify.annotations.Nullable;

/** Which alarms are being ignored, on the steady clock. Wall thread. */
public final class Snoozes {
    /**
     * It covers a camera's alarms of one kind, at one priority or below.
     *
     * @param source that kind, or empty for any that has the text, or with no text for any at all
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
        all.removeIf(old -> old.source.equals(source) && (!source.isEmpty() || old.text.equals(text)));
        if (all.size() == MOST_FOR_A_CAMERA) {
            all.remove(0);
        }
        all.add(new Running(calendar.nanos() + CalendarClock.nanosOf(length), priority, source, text));
        expire();
    }

    void end(String camera, @Nullable String text) {
        byCamera.getOrDefault(camera, new ArrayList<>()).removeIf(snooze -> text == null || snooze.text.equals(text));
    }

    boolean cover(AlarmTrigger trigger) {
        return byCamera.getOrDefault(trigger.camera(), List.of()).stream()
                .filter(snooze -> calendar.nanos() - snooze.untilNanos < 0 && trigger.priority() <= snooze.priority)
                .anyMatch(snooze -> snooze.source.isEmpty()
                        ? snooze.text.isEmpty() || snooze.text.equals(trigger.text())
                        : snooze.source.equals(trigger.source()));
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
