package dev.camwall.client.journal;

import dev.camwall.media.archive.Span;
import dev.camwall.media.base.Named;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the history is kept. Any thread may call, nothing blocks, and calls take effect in their order. */
public interface Journal {
    /** Adds the row, or replaces the one with its ID. */
    void put(Event row);

    /** In all rows so far. */
    void rename(String camera, String to);

    /** Sets {@code by} in this many of the missed alarms that have none, those that ended first. */
    void readMissed(int count, String by);

    /** The newest first, by start and then by ID. It sees every row that was put before, also one that the disk has refused. */
    CompletableFuture<List<Event>> find(Query query);

    /** The one with this ID, which it sees as {@link #find} does. */
    CompletableFuture<Optional<Event>> row(long id);

    /** Gives the reader each row that touches the span, in no set order and on the journal's thread. It sees what {@link #find} does. */
    CompletableFuture<Void> scan(Span span, Consumer<Brief> reader);

    /** How far back the rows reach. Those that outlast {@code history.keep} do not count. */
    CompletableFuture<Optional<Instant>> beginning();

    /** Adds a span of activity, which may overlap earlier ones. It is kept in whole seconds, and is no row. */
    void putActivity(String camera, Span span);

    /**
     * When any of the cameras was active: in order, and with spans joined that are at most {@code slack} apart. They are cut
     * to the window.
     */
    CompletableFuture<List<Span>> activity(List<String> cameras, Span window, Duration slack);

    /** The start of these cameras' first span of activity after the instant, or of their last before it. */
    CompletableFuture<Optional<Instant>> nextActivity(List<String> cameras, Instant from, boolean backwards);

    /** Adds a picture to a row of tampering. */
    void putPicture(long row, Moment moment, TamperPicture picture);

    /** A JPEG, or nothing if none could be taken. It is refused if it lacks a mask that its camera has got since. */
    CompletableFuture<Optional<byte[]>> picture(long row, Moment moment);

    /** In place of the camera's last one. A rename does not move it. */
    void putReference(StoredReference reference);

    void dropReference(String camera);

    /**
     * The part of a row that totals need, which is quicker to read than all of it.
     *
     * @param knownUntil its end, or for lack of one its {@code last}
     * @param whole works only during the reader's call
     */
    record Brief(
            Event.Kind kind,
            Event.Outcome outcome,
            Instant start,
            Instant knownUntil,
            String camera,
            String by,
            boolean noted,
            Supplier<Event> whole) {}

    /** The two pictures of a row of tampering. */
    enum Moment implements Named {
        BEFORE,
        AFTER
    }

    /** How a reader sees rows, where that is not the stored English. Equal ones give equal words. Search thread. */
    interface Wording {
        /** The row has a kind, an outcome, a text, a note and who did it. Its other parts are blank. */
        String of(Event row);
    }

    /**
     * Which rows to find. A null, an empty set and a zero ask for any.
     *
     * @param from the row has not ended before this
     * @param to it starts before this
     * @param words each must be in something that a row shows, in any case
     * @param before the ID of the last row of the previous page
     * @param who as {@link Actor#who} gives it
     * @param alarm the ID of the alarm that caused the row
     * @param wording what is searched besides the stored English
     */
    record Query(
            @Nullable String camera,
            Set<Event.Kind> kinds,
            Set<Event.Outcome> outcomes,
            @Nullable Instant from,
            @Nullable Instant to,
            String words,
            long before,
            int limit,
            @Nullable String who,
            long alarm,
            @Nullable Wording wording) {
        public Query(
                @Nullable String camera,
                Set<Event.Kind> kinds,
                Set<Event.Outcome> outcomes,
                @Nullable Instant from,
                @Nullable Instant to,
                String words,
                long before,
                int limit,
                @Nullable String who,
                long alarm) {
            this(camera, kinds, outcomes, from, to, words, before, limit, who, alarm, null);
        }

        public Query(
                @Nullable String camera,
                Set<Event.Kind> kinds,
                Set<Event.Outcome> outcomes,
                @Nullable Instant from,
                @Nullable Instant to,
                String words,
                long before,
                int limit) {
            this(camera, kinds, outcomes, from, to, words, before, limit, null, 0);
        }

        /** They are promised while the alarm is open, which spares a search of all clips. */
        public static Query clipsOf(Event alarm, int limit) {
            Duration slack = Duration.ofSeconds(5);
            Instant end = alarm.end();
            return new Query(
                    null,
                    Set.of(Event.Kind.CLIP),
                    Set.of(),
                    alarm.start().minus(slack),
                    end == null ? null : end.plus(slack),
                    "",
                    0,
                    limit,
                    null,
                    alarm.id());
        }

        /** The camera's outage at the row's start. */
        public static Query outageAt(Event row) {
            return new Query(
                    row.camera(),
                    Set.of(Event.Kind.OUTAGE),
                    Set.of(),
                    row.start(),
                    row.start().plusMillis(1),
                    "",
                    0,
                    1);
        }

        /** The page that follows the one that ended with this row. */
        public Query after(Event last) {
            return new Query(camera, kinds, outcomes, from, to, words, last.id(), limit, who, alarm, wording);
        }

        public Query readAs(@Nullable Wording other) {
            return new Query(camera, kinds, outcomes, from, to, words, before, limit, who, alarm, other);
        }
    }
}
