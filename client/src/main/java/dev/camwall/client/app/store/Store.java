package dev.camwall.client.app.store;

import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.PrivateFiles;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.replay.evidence.FileErrors;
import dev.camwall.client.replay.evidence.TimedMask;
import dev.camwall.client.wall.LastRun;
import dev.camwall.client.wall.SavedState;
import dev.camwall.client.wall.WallSnapshot;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the history and the saved state, from a thread of its own. The main thread opens and closes it. */
public final class Store implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Store.class);
    private static final long PERIOD_MILLIS = 250;
    private static final long CLOSE_MILLIS = 1000;
    private static final String LOCK_TROUBLE = "history lock";

    private final Database database;
    private final @Nullable RunLock lock;
    private final Troubles troubles;
    private final SqliteJournal journal;
    private final BatchWriter writer;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("camwall-store", true));
    private volatile @Nullable Supplier<WallSnapshot> wall;
    private volatile Duration keep = Duration.ZERO;
    private volatile boolean crashed;

    private Store(Database database, @Nullable HistoryFile file, @Nullable RunLock lock, Troubles troubles) {
        this.database = database;
        this.lock = lock;
        this.troubles = troubles;
        Backlog backlog = new Backlog(database.serial(), database.first.lastId());
        journal = new SqliteJournal(
                backlog, database.uri, ZoneId.systemDefault(), file == null ? failed -> {} : file::onFailure);
        writer = new BatchWriter(database, backlog, file, troubles);
    }

    /**
     * With no paths, or a file that cannot be this wall's, the history is kept in memory. It loads a native library.
     *
     * @param evidence the folder of the clips that format 1 names
     * @throws IOException if SQLite itself does not work. Its message is for the user.
     */
    public static Store open(@Nullable HistoryPaths paths, Path evidence, Troubles troubles) throws IOException {
        try {
            SqliteLibrary.load();
            if (paths != null) {
                try {
                    return openFile(new HistoryFile(paths, evidence), troubles);
                } catch (IOException | SQLException unusable) {
                    String reason = Sql.reason(unusable);
                    LOG.warn(
                            "History, alarms and views will not outlast this run, as {} cannot be used: {}. Set history.file.",
                            paths.database(),
                            reason);
                    troubles.report(
                            "no history file",
                            "The history will not outlast this run, as its file cannot be used: " + reason);
                }
            }
            return new Store(Database.inMemory(), null, null, troubles);
        } catch (SQLException broken) {
            throw new IOException("cannot load SQLite, which keeps the history: " + broken.getMessage(), broken);
        }
    }

    private static Store openFile(HistoryFile file, Troubles troubles) throws IOException, SQLException {
        PrivateFiles.createFolder(PrivateFiles.folderOf(file.paths().database()));
        RunLock lock = RunLock.take(file.paths().lock());
        try {
            return new Store(file.open(), file, lock, troubles);
        } catch (IOException | SQLException | RuntimeException unusable) {
            lock.close();
            throw unusable;
        }
    }

    /** What it held when it was opened. */
    public SavedState first() {
        return database.first;
    }

    /** Empty at a wall's first start. */
    public Optional<LastRun> lastRun() {
        return Optional.ofNullable(lock).flatMap(RunLock::lastRun);
    }

    public Journal journal() {
        return journal;
    }

    public Executor thread() {
        return thread;
    }

    /** Any thread. The close that follows is not recorded as an orderly one. */
    public void onCrash() {
        crashed = true;
    }

    /** Any thread. For how long after its end a row is kept. */
    public void keepFor(Duration length) {
        keep = length;
    }

    /** A stored picture is given out only if it has its camera's masks. They are empty where they are unknown. */
    public void takeMasksFrom(Function<String, Optional<List<TimedMask>>> ofCamera) {
        journal.takeMasksFrom(ofCamera);
    }

    /** Starts writing. */
    public void follow(Supplier<WallSnapshot> running, Duration firstKeep) {
        wall = running;
        keep = firstKeep;
        var unused = thread.scheduleWithFixedDelay(() -> save(false), 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void save(boolean closing) {
        troubles.guard(
                "saving the history",
                () -> Optional.ofNullable(wall).ifPresent(running -> save(running.get(), closing)));
    }

    private void save(WallSnapshot now, boolean closing) {
        Settings settings = Settings.of(now.alarms().saved(), now.savedViews());
        // First, so that the lock file has its block before the disk can be full.
        recordRun(now.time(), closing);
        if (closing) {
            writer.lastRound(settings);
        } else {
            writer.round(settings, now.time(), keep);
        }
    }

    private void recordRun(Instant now, boolean closing) {
        try {
            if (lock != null && closing) {
                lock.write(new LastRun(now, !crashed));
            } else if (lock != null) {
                lock.onRunning(now);
            }
            troubles.clear(LOCK_TROUBLE);
        } catch (IOException failed) {
            troubles.report(LOCK_TROUBLE, "The history's lock file cannot be written: " + FileErrors.reason(failed));
        }
    }

    /** A disk that hangs does not hold up the exit. The lock is then kept for as long as the thread may write. */
    @Override
    public void close() {
        CompletableFuture<Void> searches = journal.close();
        CompletableFuture<Void> saved = CompletableFuture.runAsync(
                () -> {
                    save(true);
                    // The last connection to close moves the log into the file.
                    searches.completeOnTimeout(null, CLOSE_MILLIS / 4, TimeUnit.MILLISECONDS)
                            .join();
                    release();
                },
                thread);
        thread.shutdown();
        saved.completeOnTimeout(null, CLOSE_MILLIS, TimeUnit.MILLISECONDS).join();
    }

    private void release() {
        try (lock) {
            database.close();
        } catch (IOException | SQLException failed) {
            LOG.warn("Closing the history failed", failed);
        }
    }
}
