package dev.camwall.client.ui.status;

import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.report.Report;
import dev.camwall.client.journal.report.ReportTally;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the report since a guard signed off. The history is searched on its own thread, one search at a time. Wall thread. */
final class ShiftSummary {
    /** {@code who} is empty if nobody was signed in. */
    record SignOff(Instant at, String who) {}

    /**
     * One reading.
     *
     * @param since null if the history has no such sign-off, and the report begins a day before the oldest, or before now
     * @param back how many later sign-offs it passes over
     */
    record Reading(Report report, @Nullable SignOff since, int back) {}

    static final int MOST_ROWS = 200;

    private static final Duration WITHOUT_SIGN_OFF = Duration.ofDays(1);

    /** A guard who has just come on wants to read of the shift that ended, and not of the minutes since. */
    private static final Duration JUST_NOW = Duration.ofMinutes(15);

    /** A hand-over and the sign-out that it causes are one sign-off. */
    private static final Duration TOGETHER = Duration.ofSeconds(1);

    private static final long REFRESH_NANOS = 10_000_000_000L;
    private static final int USUAL = -1;
    private static final Logger LOG = LoggerFactory.getLogger(ShiftSummary.class);
    private static final Journal.Query SIGN_OFFS =
            new Journal.Query(null, Set.of(Event.Kind.SHIFT, Event.Kind.HANDOVER), Set.of(), null, null, "", 0, 60);

    private final Journal journal;
    private final Executor wallThread;
    private @Nullable Reading reading;
    private boolean failed;
    private boolean searching;
    private int back = USUAL;

    /** Counts the times that the reading was dropped, so that a late answer is too. */
    private int asked;

    private @Nullable Long readNanos;

    ShiftSummary(Journal journal, Executor wallThread) {
        this.journal = journal;
        this.wallThread = wallThread;
    }

    /** Null until the history has answered. */
    @Nullable
    Reading reading() {
        return reading;
    }

    boolean hasFailed() {
        return failed;
    }

    void rewind() {
        goBack(USUAL);
    }

    void goBack(int signOffs) {
        back = signOffs;
        reading = null;
        failed = false;
        readNanos = null;
        asked++;
    }

    /** Call in each round while it is in sight. */
    void follow(ScreenState state) {
        if (searching || (readNanos != null && state.nowNanos() - readNanos < REFRESH_NANOS)) {
            return;
        }
        searching = true;
        readNanos = state.nowNanos();
        int question = asked;
        int wanted = back;
        Instant now = state.now().toInstant();
        var unused = journal.find(SIGN_OFFS)
                .thenCompose(rows -> read(signOffsOf(rows, now), wanted, now))
                .whenCompleteAsync(
                        (found, failure) -> {
                            searching = false;
                            if (question == asked) {
                                onRead(found, failure);
                            }
                        },
                        wallThread);
    }

    private void onRead(@Nullable Reading found, @Nullable Throwable failure) {
        if (failure != null && !failed) {
            LOG.warn("The history cannot be read for the hand-over", failure);
        }
        failed = failure != null;
        reading = found;
        back = found == null ? back : found.back;
    }

    /** Any thread. */
    private CompletableFuture<Reading> read(List<SignOff> signOffs, int wanted, Instant now) {
        int recent = (int) signOffs.stream()
                .filter(each -> each.at.plus(JUST_NOW).isAfter(now))
                .count();
        int index = Math.min(wanted == USUAL ? recent : wanted, signOffs.size());
        SignOff since = index < signOffs.size() ? signOffs.get(index) : null;
        Instant oldest = signOffs.isEmpty() ? now : signOffs.get(signOffs.size() - 1).at;
        Instant from = since != null ? since.at : oldest.minus(WITHOUT_SIGN_OFF);
        // A span stops short of its end, and a row of this very instant belongs in it.
        return ReportTally.of(journal, new Span(from, now.plusMillis(1)), now, MOST_ROWS)
                .thenApply(report -> new Reading(report, since, index));
    }

    /** The latest first. */
    private static List<SignOff> signOffsOf(List<Event> rows, Instant now) {
        List<SignOff> all = new ArrayList<>();
        for (Event row : rows) {
            Instant at = row.kind() == Event.Kind.HANDOVER ? row.start() : row.end();
            // The calendar may have been set back since.
            if (at != null && !at.isAfter(now)) {
                all.add(new SignOff(at, Actor.of(row.by()).user()));
            }
        }
        all.sort(Comparator.comparing(SignOff::at).reversed());
        List<SignOff> apart = new ArrayList<>();
        for (SignOff each : all) {
            if (apart.isEmpty() || each.at.plus(TOGETHER).isBefore(apart.get(apart.size() - 1).at)) {
                apart.add(each);
            }
        }
        return apart;
    }
}
