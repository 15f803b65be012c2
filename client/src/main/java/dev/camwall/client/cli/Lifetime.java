package dev.camwall.client.cli;

import dev.camwall.client.cli.process.Termination;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long a command runs that would otherwise never end. */
final class Lifetime {
    @Option(
            names = "--duration",
            paramLabel = "TIME",
            converter = Converters.ToDuration.class,
            description = "Exit after this long, such as 30s or 5m.")
    @Nullable
    Duration duration;

    /** Completes at a signal, or once the duration has passed from now. */
    CompletableFuture<Void> end() {
        CompletableFuture<Void> end = Termination.signalled();
        return duration == null ? end : end.completeOnTimeout(null, duration.toMillis(), TimeUnit.MILLISECONDS);
    }
}
