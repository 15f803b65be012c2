package dev.camwall.client.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Turns SIGTERM and Ctrl-C into an orderly end, with a deadline. */
final class Termination {
    private static final long DEADLINE_MILLIS = 1800;
    private static final CompletableFuture<Void> SIGNALLED = new CompletableFuture<>();

    private Termination() {}

    /** Runs the program on this thread and exits with its status. */
    static void run(IntSupplier program) {
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(status), "camwall-exit"));
        try {
            status.complete(program.getAsInt());
        } finally {
            status.complete(1);
        }
        System.exit(status.join());
    }

    private static void finish(CompletableFuture<Integer> status) {
        SIGNALLED.complete(null);
        // Without the halt, a signal would give status 143 however well the wall closed.
        Runtime.getRuntime()
                .halt(status.completeOnTimeout(1, DEADLINE_MILLIS, TimeUnit.MILLISECONDS)
                        .join());
    }

    static CompletableFuture<Void> signalled() {
        return SIGNALLED.copy();
    }
}
