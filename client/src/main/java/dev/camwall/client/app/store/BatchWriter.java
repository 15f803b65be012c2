package dev.camwall.client.app.store;

import dev.camwall.client.journal.Troubles;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Moves the backlog into the database, and shows what keeps it from that. Store thread. */
final class BatchWriter {
    private static final Logger LOG = LoggerFactory.getLogger(BatchWriter.class);
    private static final String TROUBLE = "history file";
    private static final String LOSS = "history rows";
    private static final long LOSS_SHOWN_NANOS = TimeUnit.HOURS.toNanos(1);
    /** A large batch is dear to write in vain, so after a failure this many rounds write only answers. */
    private static final int ROUNDS_BETWEEN_TRIES = 8;
    /** Ten seconds, so that a busy camera does not keep the disk busy too. */
    private static final int ROUNDS_BETWEEN_ACTIVITY = 40;

    private final Database database;
    private final Backlog backlog;
    /** Null for a database in memory. */
    private final @Nullable HistoryFile file;

    private final Troubles troubles;
    private final Pruner pruner;
    private String logged = "";
    private long rounds;
    private int roundsToWait;
    private long dropsShown;

    BatchWriter(Database database, Backlog backlog, @Nullable HistoryFile file, Troubles troubles) {
        this.database = database;
        this.backlog = backlog;
        this.file = file;
        this.troubles = troubles;
        pruner = new Pruner(database.sql);
    }

    void round(Settings settings, Instant now, Duration keep) {
        if (++rounds % ROUNDS_BETWEEN_ACTIVITY == 0) {
            backlog.releaseActivity();
        }
        try {
            if (roundsToWait > 0) {
                roundsToWait--;
                writeAnswers(settings);
            } else {
                write(settings);
                pruner.step(now, keep);
                if (file == null || file.reserve().fill()) {
                    troubles.clear(TROUBLE);
                } else {
                    report("The history's disk is nearly full");
                }
            }
        } catch (SQLException | IOException failed) {
            onFailure(failed);
        }
        showLoss();
    }

    void lastRound(Settings settings) {
        backlog.releaseActivity();
        try {
            write(settings);
        } catch (SQLException failed) {
            onFailure(failed);
        }
    }

    private void write(Settings settings) throws SQLException {
        Backlog.Batch batch = backlog.beginWriting();
        if (database.isUpToDate(batch, settings)) {
            return;
        }
        try {
            withRoom(Reserve.ANSWERS_BYTES, () -> database.write(batch, settings));
        } catch (SQLException refused) {
            backlog.onRefused();
            writeAnswers(settings);
            throw refused;
        }
        backlog.onWritten(batch);
        if (file == null && !batch.puts().isEmpty()) {
            pruner.cap(batch.lastId());
        }
        if (!batch.pictures().isEmpty()) {
            pruner.capPictures(file == null ? Pruner.MOST_PICTURES_IN_MEMORY : Pruner.MOST_PICTURES);
        }
    }

    private void writeAnswers(Settings settings) throws SQLException {
        Backlog.Batch batch = backlog.peek();
        withRoom(0, () -> database.writeAnswers(batch, settings));
    }

    private void withRoom(long keptBytes, Sql.Work work) throws SQLException {
        if (file == null) {
            work.run();
        } else {
            file.reserve().spendOn(keptBytes, work);
        }
    }

    private void onFailure(Exception failed) {
        roundsToWait = roundsToWait > 0 ? roundsToWait : ROUNDS_BETWEEN_TRIES;
        report("The history cannot be saved: " + Sql.reason(failed));
        if (file != null && failed instanceof SQLException refused) {
            file.onFailure(refused);
        }
    }

    private void report(String words) {
        if (troubles.report(TROUBLE, words) || !words.equals(logged)) {
            logged = words;
            LOG.warn("{} ({})", words, file == null ? "in memory" : file.paths().database());
        }
    }

    private void showLoss() {
        long dropped = backlog.dropped();
        if (dropped > dropsShown) {
            dropsShown = dropped;
            String words = "The history has lost " + dropped + (dropped == 1 ? " row" : " rows")
                    + " that could not be saved in time";
            if (troubles.report(LOSS, words, LOSS_SHOWN_NANOS)) {
                LOG.warn("{}", words);
            }
        }
    }
}
