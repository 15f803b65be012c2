package dev.camwall.client.app;

import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.wall.Wall;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.WallConfig;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the file again, and gives the wall what it says or why it cannot be used. The file watch's thread calls. */
record Reloader(Source source, HttpConfig http, Wall wall, WallMetrics metrics) implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(Reloader.class);

    @Override
    public void run() {
        try {
            WallConfig config = source.loader().load(source.file());
            String warning =
                    config.http().equals(http) ? "" : "The change to 'http' takes effect when camwall is started again";
            if (!warning.isEmpty()) {
                LOG.warn(warning);
            }
            wall.configure(config, warning);
            metrics.onReload(true);
        } catch (ConfigException broken) {
            List<String> mistakes = String.valueOf(broken.getMessage()).lines().toList();
            mistakes.forEach(mistake -> LOG.error("Not reloaded: {}", mistake));
            String first = mistakes.get(0)
                    .replace(
                            source.file().toString(),
                            String.valueOf(source.file().getFileName()));
            wall.complain("Not reloaded: " + first + (mistakes.size() > 1 ? " (and more in the log)" : ""));
            metrics.onReload(false);
        }
    }
}
