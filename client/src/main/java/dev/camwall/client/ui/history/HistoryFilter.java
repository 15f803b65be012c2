package dev.camwall.client.ui.history;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.media.base.Named;
import java.time.Instant;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which rows the history's tab lists. A null asks for any.
 *
 * @param who as {@link Actor#who} gives it
 */
record HistoryFilter(
        Topic topic,
        @Nullable String camera,
        @Nullable TimeRange range,
        @Nullable String who) {
    static final HistoryFilter NONE = new HistoryFilter(Topic.ALL, null, null, null);

    /** The kinds of row, as a guard groups them. */
    enum Topic implements Named {
        ALL,
        ALARMS,
        MISSED,
        OUTAGES,
        TAMPERING,
        CLIPS,
        SNAPSHOTS,
        IGNORED,
        FAULTS,
        ACTS;

        Set<Event.Kind> kinds() {
            return switch (this) {
                case ALL -> Set.of();
                case ALARMS, MISSED -> Set.of(Event.Kind.ALARM);
                case OUTAGES -> Set.of(Event.Kind.OUTAGE);
                case TAMPERING -> Set.of(Event.Kind.TAMPER);
                case CLIPS -> Set.of(Event.Kind.CLIP);
                case SNAPSHOTS -> Set.of(Event.Kind.SNAPSHOT);
                case IGNORED -> Set.of(Event.Kind.IGNORED);
                case FAULTS -> Set.of(Event.Kind.GAP, Event.Kind.TROUBLE);
                case ACTS ->
                    Stream.of(Event.Kind.values()).filter(Event.Kind::isAct).collect(Collectors.toUnmodifiableSet());
            };
        }

        Set<Event.Outcome> outcomes() {
            return switch (this) {
                case MISSED -> Set.of(Event.Outcome.MISSED);
                case CLIPS, SNAPSHOTS -> Set.of(Event.Outcome.SAVED, Event.Outcome.PARTIAL);
                default -> Set.of();
            };
        }

        String in(Words words) {
            return words.get("alarms.topic." + id());
        }
    }

    /** A span with its name. With no end, it takes in what happens from now on. */
    record TimeRange(String name, Instant from, @Nullable Instant to) {}

    /** Of a topic's name. */
    static HistoryFilter named(String name) {
        return NONE.withTopic(Stream.of(Topic.values())
                .filter(topic -> topic.id().equals(name))
                .findFirst()
                .orElseThrow());
    }

    HistoryFilter withTopic(Topic other) {
        return new HistoryFilter(other, camera, range, who);
    }

    HistoryFilter withCamera(@Nullable String other) {
        return new HistoryFilter(topic, other, range, who);
    }

    HistoryFilter withRange(@Nullable TimeRange other) {
        return new HistoryFilter(topic, camera, other, who);
    }

    HistoryFilter withWho(@Nullable String other) {
        return new HistoryFilter(topic, camera, range, other);
    }

    Journal.Query query(String words, int limit) {
        return new Journal.Query(
                camera,
                topic.kinds(),
                topic.outcomes(),
                range == null ? null : range.from,
                range == null ? null : range.to,
                words,
                0,
                limit,
                who,
                0);
    }
}
