package dev.camwall.client.cli;

import dev.camwall.client.api.metrics.Stats;
import dev.camwall.client.app.App;
import dev.camwall.client.app.App.ConfigSource;
import dev.camwall.client.app.Failure;
import dev.camwall.client.app.RunOptions;
import dev.camwall.client.cli.process.Systemd;
import dev.camwall.client.cli.process.Termination;
import dev.camwall.client.journal.PrivateFiles;
import dev.camwall.client.replay.evidence.FileErrors;
import dev.camwall.client.wall.Duty;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.still.PngEncoder;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Shows a wall until it is closed, with the statistics and the screenshot that the flags ask for. Main thread. */
final class WallRun {
    private static final long STATS_SECONDS = 2;

    /** What a command does once its wall is open. */
    interface Start {
        void accept(App app) throws Failure;
    }

    private WallRun() {}

    static void show(
            WallConfig config,
            @Nullable ConfigSource source,
            RunOptions options,
            WallFlags flags,
            PrintWriter out,
            Start onStart)
            throws Failure {
        // Not the wall's own thread, which a blocked terminal would stop.
        ScheduledExecutorService printer =
                Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("camwall-stats", true));
        Path screenshot = flags.screenshot;
        CompletableFuture<byte[]> png = null;
        try (App app = App.open(config, source, options, NanoClock.SYSTEM);
                Systemd systemd = new Systemd()) {
            systemd.start();
            Termination.logThreads().forEach(log -> app.threads().watch(Duty.LOG, log));
            app.abandoned().thenRun(() -> Termination.halt("the wall stayed stuck and did not close, so it is halted"));
            onStart.accept(app);
            var unusedStop = flags.lifetime.end().thenRun(app::stop);
            if (flags.stats) {
                Stats stats = app.newStats();
                Runnable print = () -> out.println(stats.nextLine(NanoClock.SYSTEM.nanos()));
                var unused = printer.scheduleAtFixedRate(print, STATS_SECONDS, STATS_SECONDS, TimeUnit.SECONDS);
            }
            app.serve();
            printer.shutdownNow();
            if (screenshot != null) {
                Still still = app.snapshot().orElseThrow(() -> new Failure("no screenshot: the wall is not drawing"));
                png = CompletableFuture.supplyAsync(() -> encode(still));
            }
        }
        if (screenshot != null && png != null) {
            save(png.join(), screenshot);
        }
    }

    /** It runs while the wall closes, as both must fit in the time allowed after a signal. */
    private static byte[] encode(Still still) {
        try (still) {
            return PngEncoder.encode(still);
        }
    }

    private static void save(byte[] png, Path file) throws Failure {
        try (OutputStream stream =
                new FileOutputStream((Files.exists(file) ? file : PrivateFiles.createNew(file)).toFile())) {
            stream.write(png);
        } catch (IOException failed) {
            throw new Failure("cannot save the screenshot: " + FileErrors.reason(failed));
        }
    }
}
