package dev.camwall.client.api.mqtt;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.GroupAnswer;
import dev.camwall.media.base.NanoClock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/**
 * The latest answers of this wall, with the groups that have yet to get them, and those that it has heard from other walls.
 * It outlasts connections and reloads, so any thread may call.
 */
final class GroupAnswers {
    /** One answer for one group. */
    record Due(String topic, GroupMessage message) {}

    private record Dated(GroupAnswer answer, long givenNanos) {}

    private record Own(String id, Dated dated, Set<String> topics, Set<String> unsent, Set<String> refused) {}

    static final int MAX_OWN = 256;
    static final Duration KEPT = Duration.ofDays(1);
    private static final int MAX_HEARD = 4096;
    private static final Duration RETRIED = Duration.ofMinutes(10);

    private final NanoClock clock;
    private final long startNanos;
    private final Queue<Own> added = new ConcurrentLinkedQueue<>();
    private final Deque<Own> own = new ArrayDeque<>();
    private final Map<String, Dated> heard = new LinkedHashMap<>();

    GroupAnswers(NanoClock clock) {
        this.clock = clock;
        startNanos = clock.nanos();
    }

    /** It takes no lock, as the wall's thread calls and a halted one could hold that. */
    void add(GroupAnswer answer, List<String> topics) {
        added.add(new Own(
                Long.toHexString(UUID.randomUUID().getLeastSignificantBits()),
                new Dated(answer, clock.nanos()),
                Set.copyOf(topics),
                new HashSet<>(topics),
                new HashSet<>()));
    }

    /** Takes in what was added, and keeps to the bounds. Returns false if an answer that was never sent had to make room. */
    synchronized boolean collect() {
        boolean hadRoom = true;
        for (Own next = added.poll(); next != null; next = added.poll()) {
            own.add(next);
            hadRoom &= own.size() <= MAX_OWN || own.remove().unsent.isEmpty();
        }
        own.removeIf(each -> age(each).compareTo(KEPT) > 0);
        return hadRoom;
    }

    synchronized boolean anyDue(List<String> topics) {
        return own.stream().anyMatch(each -> topics.stream().anyMatch(each.unsent::contains));
    }

    /** The oldest first, with their ages as of now. Each counts as sent unless {@link #onFailed} hears of it. */
    synchronized List<Due> takeDue(List<String> topics) {
        List<Due> due = own.stream()
                .flatMap(each -> topics.stream()
                        .filter(each.unsent::contains)
                        .map(topic -> new Due(topic, new GroupMessage(each.id, each.dated.answer, age(each)))))
                .toList();
        own.forEach(each -> topics.forEach(each.unsent::remove));
        return due;
    }

    /** One that was lost with its connection is due again at once. */
    synchronized void onFailed(Due due, boolean refused) {
        own.stream()
                .filter(each -> each.id.equals(due.message.id()))
                .forEach(each -> (refused ? each.refused : each.unsent).add(due.topic));
    }

    synchronized void retryRefused() {
        for (Own each : own) {
            if (age(each).compareTo(RETRIED) < 0) {
                each.unsent.addAll(each.refused);
            }
            each.refused.clear();
        }
    }

    /** A wall of the group has missed the answers up to this age. */
    synchronized void resend(String topic, Duration age) {
        own.stream()
                .filter(each -> each.topics.contains(topic) && age(each).compareTo(age) <= 0)
                .forEach(each -> each.unsent.add(topic));
    }

    /**
     * Empty for an answer that was heard before, or that a later one has taken back: walls that were away send theirs in
     * any order. Of one from before this run, neither can be known.
     */
    synchronized Optional<Command> onHeard(GroupMessage message) {
        Dated dated = new Dated(message.answer(), clock.nanos() - message.age().toNanos());
        if (dated.givenNanos - startNanos < 0 || heard.putIfAbsent(message.id(), dated) != null) {
            return Optional.empty();
        }
        if (heard.size() > MAX_HEARD) {
            heard.remove(heard.keySet().iterator().next());
        }
        boolean takenBack = Stream.concat(own.stream().map(Own::dated), heard.values().stream())
                .anyMatch(other -> other.givenNanos - dated.givenNanos > 0 && overrules(other.answer, dated.answer));
        return takenBack ? Optional.empty() : Optional.of(new Command.FollowGroup(dated.answer, dated.givenNanos));
    }

    private static boolean overrules(GroupAnswer later, GroupAnswer earlier) {
        if (earlier.undoneAfter() == null) {
            return later.takesBack(earlier);
        }
        // The undo would reopen the alarm that was answered after it.
        return later.undoneAfter() == null
                && !Duration.ZERO.equals(later.snooze())
                && earlier.takesBack(later)
                && later.priority() >= earlier.priority();
    }

    private Duration age(Own answer) {
        return Duration.ofNanos(clock.nanos() - answer.dated.givenNanos);
    }
}
