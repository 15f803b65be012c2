package dev.camwall.client.cli.process;

import ch.qos.logback.classic.LoggerContext;
import dev.camwall.media.base.Progress;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import org.slf4j.LoggerFactory;

/** Turns SIGTERM and Ctrl-C into an orderly end, with a deadline. */
public final class Termination {
    private static final long DEADLINE_MILLIS = 1800;
    private static final int TERMINAL_MILLIS = 150;
    private static final int FILE_MILLIS = 1000;
    private static final CompletableFuture<Void> SIGNALLED = new CompletableFuture<>();
    private static final Logging LOGGING = new Logging((LoggerContext) LoggerFactory.getILoggerFactory());

    private Termination() {}

    /** Runs the program on this thread and exits with its status. */
    public static void run(IntSupplier program) {
        LOGGING.reset();
        LOGGING.copyTo(System.err, TERMINAL_MILLIS);
        System.setErr(LOGGING.verbatim());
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
        int code = status.completeOnTimeout(1, DEADLINE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        LOGGING.close();
        // Without the halt, a signal would give status 143 however well the wall closed.
        Runtime.getRuntime().halt(code);
    }

    /** From now until the exit, so that it gets the reason for a failure too. */
    public static void copyErrorsTo(OutputStream out) {
        LOGGING.copyTo(out, FILE_MILLIS);
    }

    public static List<Progress> logThreads() {
        return LOGGING.threads();
    }

    /** Ends a program that cannot end in order. Any thread. */
    public static void halt(String reason) {
        System.err.println("camwall: " + reason);
        LOGGING.close();
        Runtime.getRuntime().halt(1);
    }

    public static CompletableFuture<Void> signalled() {
        return SIGNALLED.copy();
    }
}
