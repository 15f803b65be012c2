package dev.camwall.client.app;

import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.reload.FileWatch;
import dev.camwall.client.remote.CpuThrottle;
import dev.camwall.client.remote.Refusal;
import dev.camwall.client.wall.Wall;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.WallConfig;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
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
    private final Consumer<WallConfig> others;
    private final FileWatch watch;
    private final CpuThrottle throttle = new CpuThrottle(0.05);

    Reloader(
            ConfigSource source,
            WallConfig first,
            CombinedConfig lineup,
            Wall wall,
            WallMetrics metrics,
            Consumer<WallConfig> others) {
        this.source = source;
        this.first = first;
        this.lineup = lineup;
        this.wall = wall;
        this.metrics = metrics;
        this.others = others;
        watch = new FileWatch(source.file(), () -> {
            var unused = reload();
        });
        watch.start();
    }

    /** Any thread. It fails with a {@link Refusal} if the file has a mistake. */
    CompletableFuture<Void> reloadSoon() {
        return CompletableFuture.runAsync(throttle::rest, watch.thread())
                .thenComposeAsync(rested -> reload(), watch.thread());
    }

    private CompletableFuture<Void> reload() {
        Set<Path> named = new TreeSet<>();
        try {
            WallConfig config = source.loader().load(source.file(), named::add);
            boolean lasting = config.http().equals(first.http())
                    && Objects.equals(config.desk().historyFile(), first.desk().historyFile());
            String warning =
                    lasting ? "" : "A change to 'http' or 'history' takes effect when camwall is started again";
            if (!lasting) {
                LOG.warn(warning);
            }
            CompletableFuture<Void> applied = lineup.reload(config, warning);
            others.accept(config);
            metrics.onReload(true);
            return applied;
        } catch (ConfigException broken) {
            List<String> mistakes = String.valueOf(broken.getMessage()).lines().toList();
            mistakes.forEach(mistake -> LOG.error("Not reloaded: {}", mistake));
            String words = mistakes.get(0)
                            .replace(
                                    source.file().toString(),
                                    String.valueOf(source.file().getFileName()))
                    + (mistakes.size() > 1 ? " (and more in the log)" : "");
            wall.complain("Not reloaded: " + words);
            metrics.onReload(false);
            return CompletableFuture.failedFuture(new Refusal(Refusal.Kind.IMPOSSIBLE, words));
        } finally {
            watch.watchAlso(() -> Stream.concat(named.stream(), wall.floorFiles().stream()));
        }
    }

    @Override
    public void close() {
        watch.close();
    }
}
