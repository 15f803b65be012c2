package dev.camwall.client.app;

import dev.camwall.client.api.CpuThrottle;
import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.api.metrics.WallMetrics;
import dev.camwall.client.app.App.ConfigSource;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.wall.Duty;
import dev.camwall.client.wall.ThreadMonitor;
import dev.camwall.client.wall.Wall;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.base.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the file again when it changes or is asked to, and gives the wall what it says or why it cannot be used. */
final class Reloader implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Reloader.class);

    private final ConfigSource source;
    private final WallConfig first;
    private final CombinedConfig lineup;
    private final Wall wall;
    private final WallMetrics metrics;
    private final Accounts accounts;
    private final HttpListening http;
    private final OutsideEdits edits;

    private final Consumer<WallConfig> others;
    private final FileWatch watch;
    private final CpuThrottle throttle = new CpuThrottle(0.05);
    private volatile boolean closed;
    /** A wall that is being set up has no file until the first save. */
    private volatile boolean unwritten;

    Reloader(
            ConfigSource source,
            WallConfig first,
            CombinedConfig lineup,
            Wall wall,
            WallMetrics metrics,
            ThreadMonitor threads,
            Accounts accounts,
            HttpListening http,
            OutsideEdits edits,
            Consumer<WallConfig> others) {
        this.source = source;
        this.first = first;
        this.lineup = lineup;
        this.wall = wall;
        this.metrics = metrics;
        this.accounts = accounts;
        this.http = http;
        this.edits = edits;
        this.others = others;
        unwritten = first.cameras().isEmpty();
        watch = new FileWatch(source.file(), threads.troubles(), NanoClock.SYSTEM, () -> {
            var unused = reload();
        });
        threads.watch(Duty.RELOADING, Progress.ofEcho(watch.thread()));
        watch.start();
    }

    /** Any thread. It fails with a {@link Refusal} if the file has a mistake. */
    CompletableFuture<Void> reloadSoon() {
        return CompletableFuture.runAsync(throttle::rest, watch.thread())
                .thenComposeAsync(rested -> reload(), watch.thread());
    }

    /** For the wall's own save, which somebody waits for, and which cannot come faster than it is applied. */
    CompletableFuture<Void> reloadNow(BooleanSupplier isAsSaved) {
        return CompletableFuture.completedFuture(null)
                .thenComposeAsync(
                        now -> {
                            watch.settleIf(isAsSaved);
                            return reload();
                        },
                        watch.thread());
    }

    boolean awaitsFirstSave() {
        return unwritten;
    }

    /** It succeeds, and is reported so, only once the wall has applied all of it. */
    private CompletableFuture<Void> reload() {
        unwritten = unwritten && ConfigLoader.isUnwritten(source.file());
        if (unwritten) {
            return CompletableFuture.completedFuture(null);
        }
        Set<Path> named = new TreeSet<>();
        try {
            WallConfig config = source.loader().load(source.file(), named::add);
            // Asked after the reading, so that a change during it counts.
            boolean settled = watch.isSettled();
            // Before the wall's thread is asked, so that a user is removed even from a wall that is stuck.
            boolean wasGuarded = accounts.isGuarded();
            accounts.configure(config, settled);
            edits.onRead(config);
            String warning = (http.follow(config.http()) + accessWarning(wasGuarded) + historyWarning(config)).strip();
            if (!warning.isEmpty()) {
                LOG.warn(warning);
            }
            CompletableFuture<Void> applied = lineup.reload(config, settled, warning, watch.thread());
            if (lineup.holdsMasks() || accounts.awaitsSettling()) {
                watch.tellOnceSettled();
            }
            return applied.thenRun(() -> {
                        others.accept(config);
                        metrics.onReload(true);
                    })
                    .exceptionallyCompose(this::onBug);
        } catch (ConfigException broken) {
            List<String> mistakes = String.valueOf(broken.getMessage()).lines().toList();
            mistakes.forEach(mistake -> LOG.error("Not reloaded: {}", mistake));
            String words = mistakes.get(0)
                            .replace(
                                    source.file().toString(),
                                    String.valueOf(source.file().getFileName()))
                    + (mistakes.size() > 1 ? " (and more in the log)" : "");
            return refuse(Refusal.Kind.IMPOSSIBLE, words);
        } catch (RuntimeException | StackOverflowError bug) {
            return onBug(bug);
        } finally {
            watch.watchAlso(() -> Stream.concat(named.stream(), wall.floorFiles().stream()));
        }
    }

    /** Users that were deleted by mistake leave a valid file, so nothing else would tell of it. */
    private String accessWarning(boolean wasGuarded) {
        if (!wasGuarded || accounts.isGuarded()) {
            return "";
        }
        return http.server()
                .map(server -> " The file no longer has users or http.token, so "
                        + (server.isOnLoopback()
                                ? "anybody on this computer is an operator."
                                : "the page and the API are shut, and /metrics is open to all."))
                .orElse("");
    }

    private String historyWarning(WallConfig config) {
        return Objects.equals(config.operator().historyFile(), first.operator().historyFile())
                ? ""
                : " A change to 'history.file' takes effect when camwall is started again";
    }

    private CompletableFuture<Void> onBug(Throwable bug) {
        // A reload that the exit overtakes has no thread to finish on.
        if (closed) {
            return CompletableFuture.failedFuture(new Refusal(Refusal.Kind.UNAVAILABLE, "the wall is closing"));
        }
        LOG.error("Not reloaded, because of an internal error", bug);
        return refuse(Refusal.Kind.UNAVAILABLE, "internal error; the log has the cause");
    }

    private CompletableFuture<Void> refuse(Refusal.Kind kind, String words) {
        wall.complain("Not reloaded: " + words);
        metrics.onReload(false);
        return CompletableFuture.failedFuture(new Refusal(kind, words));
    }

    @Override
    public void close() {
        closed = true;
        watch.close();
    }
}
