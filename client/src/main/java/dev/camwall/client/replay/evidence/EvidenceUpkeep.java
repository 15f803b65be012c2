package dev.camwall.client.replay.evidence;

import dev.camwall.client.journal.History;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.Troubles;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.base.OnDemandThreads;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps room for alarm clips: it deletes old ones and what a killed wall left, and warns of a folder that could not take the next. The wall's thread
 * calls. Threads that live only while they have work touch the disk.
 */
public final class EvidenceUpkeep implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EvidenceUpkeep.class);

    private final Troubles troubles;
    private final Executor threads;
    private final Chore<Path> check;
    private final Chore<Duration> sweep;
    private final Drafts drafts;
    private final Chore<Drafts> touch;
    private final Chore<Path> tidy;
    /** The folder in which a sweep has found no drafts of others. */
    private volatile @Nullable Path tidied;
    /** Older clips are deleted. A sweep's thread reads it. */
    private volatile Instant cutoff = Instant.EPOCH;

    public EvidenceUpkeep(Journal journal, History history, Troubles troubles, Evidence evidence) {
        this(
                journal,
                history,
                troubles,
                evidence.drafts(),
                OnDemandThreads.oneForEachTask(new DefaultThreadFactory("camwall-evidence-upkeep", true)));
    }

    EvidenceUpkeep(Journal journal, History history, Troubles troubles, Drafts drafts, Executor threads) {
        this.troubles = troubles;
        this.threads = threads;
        this.drafts = drafts;
        ClipExpiry expiry = new ClipExpiry(journal, history);
        check = new Chore<>("checking the evidence folder", Duration.ofSeconds(10), FolderCheck::problem);
        sweep = new Chore<>("deleting old clips", Duration.ofMinutes(10), keep -> expiry.sweep(() -> cutoff));
        touch = new Chore<>("marking unfinished evidence", Duration.ofSeconds(10), own -> {
            own.touch();
            return "";
        });
        // NFS may show a file's old time for a minute.
        tidy = new Chore<>("deleting unfinished evidence", Duration.ofMinutes(2), folder -> {
            tidied = drafts.sweep(folder) ? null : folder;
            return "";
        });
    }

    /** Call several times a second. */
    public void advance(WallConfig config, Instant now, long nowNanos) {
        Duration keep = config.operator().evidenceKeep();
        cutoff = keep == null ? Instant.EPOCH : now.minus(keep);
        sweep.advance(keep, nowNanos);
        Path folder = config.operator().evidenceFolder();
        check.advance(config.alarms().clip() == null ? null : folder, nowNanos);
        touch.advance(drafts.isEmpty() ? null : drafts, nowNanos);
        tidy.advance(folder.equals(tidied) ? null : folder, nowNanos);
    }

    /** A sweep that is under way begins on no other clip. */
    @Override
    public void close() {
        cutoff = Instant.EPOCH;
        if (threads instanceof ExecutorService pool) {
            pool.shutdown();
        }
    }

    /** Work that is repeated while it has a setting, and at once for a new one. It returns a trouble, or nothing. */
    private final class Chore<S> {
        private final String name;
        private final long periodNanos;
        private final Function<S, String> work;
        private @Nullable CompletableFuture<String> running;
        private @Nullable S startedWith;
        private long startedNanos;

        Chore(String name, Duration period, Function<S, String> work) {
            this.name = name;
            this.work = work;
            periodNanos = period.toNanos();
        }

        void advance(@Nullable S setting, long nowNanos) {
            if (setting == null) {
                startedWith = null;
                troubles.clear(name);
            } else if (running == null && (!setting.equals(startedWith) || nowNanos - startedNanos >= periodNanos)) {
                startedWith = setting;
                startedNanos = nowNanos;
                running = CompletableFuture.supplyAsync(() -> work.apply(setting), threads)
                        .exceptionally(this::onFailure);
            }
            if (running != null && running.isDone()) {
                show(setting != null && setting.equals(startedWith) ? running.join() : "");
                running = null;
            }
        }

        private String onFailure(Throwable failure) {
            troubles.onBug(name, failure);
            return "";
        }

        private void show(String problem) {
            if (problem.isEmpty()) {
                troubles.clear(name);
            } else if (troubles.report(name, problem)) {
                LOG.warn("{}", problem);
            }
        }
    }
}
