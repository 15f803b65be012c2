package dev.camwall.embed;

import dev.camwall.client.api.Verbs;
import dev.camwall.client.app.App;
import dev.camwall.client.app.App.ConfigSource;
import dev.camwall.client.app.Failure;
import dev.camwall.client.app.RunOptions;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.wall.WallSnapshot;
import dev.camwall.config.model.WallConfig;
import dev.camwall.embed.CamwallException.Reason;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One embedded wall from its opening to its end, and the way to it from the program's threads. */
final class Session {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);
    private static final long COMMAND_SECONDS = 30;
    private static final long CLOSE_SECONDS = 60;
    /** Two threads that load native libraries at once can deadlock before Java 18 (JDK-8266310). */
    private static final Object OPENING = new Object();

    final Listeners listeners = new Listeners(() ->
            Optional.ofNullable(this.snapshot).map(last -> Outline.of(last.at(NanoClock.SYSTEM.nanos()))));

    private final WallConfig config;
    private final @Nullable ConfigSource source;
    private final RunOptions options;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    /** Null once closed, so that a program which keeps its handles keeps none of the wall's memory. */
    private volatile @Nullable App app;

    private volatile @Nullable WallSnapshot snapshot;
    private volatile @Nullable CamwallException failure;

    Session(WallConfig config, @Nullable ConfigSource source, RunOptions options) {
        this.config = config;
        this.source = source;
        this.options = options;
    }

    /** Returns once the wall is open, with a new thread as its main one. */
    void start() {
        CompletableFuture<Void> opened = new CompletableFuture<>();
        spawn("camwall-main", () -> live(() -> opened.complete(null)));
        CompletableFuture.anyOf(opened, ended).join();
        throwAnyFailure();
    }

    /** Returns once the wall has closed. This thread is its main one. */
    void runHere(Runnable whenOpen) {
        live(() -> spawn("camwall-host", () -> {
            try {
                whenOpen.run();
            } catch (Throwable thrown) {
                fail(thrown instanceof CamwallException own ? own : unavailable("whenOpen threw " + thrown, thrown));
                close();
            }
        }));
        throwAnyFailure();
    }

    private void live(Runnable onOpen) {
        boolean interrupted = false;
        try (App open = open()) {
            app = open;
            onSnapshot(open.wall().snapshot());
            open.wall().follow(this::onSnapshot);
            open.abandoned().thenRun(() -> {
                fail(unavailable("the wall is stuck, and cannot free what it holds", null));
                end();
            });
            onOpen.run();
            open.serve();
            // It would cut each of the close's waits short.
            interrupted = Thread.interrupted();
        } catch (Failure failed) {
            fail(unavailable(failed.getMessage(), failed.getCause()));
        } catch (RuntimeException | Error failed) {
            fail(unavailable("the wall cannot run: " + failed, failed));
        } finally {
            end();
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private App open() throws Failure {
        synchronized (OPENING) {
            return App.open(config, source, options, NanoClock.SYSTEM);
        }
    }

    private void onSnapshot(WallSnapshot now) {
        snapshot = now;
        listeners.tell(Outline.of(now.at(NanoClock.SYSTEM.nanos())));
    }

    private synchronized void fail(CamwallException why) {
        failure = Objects.requireNonNullElse(failure, why);
    }

    private void end() {
        app = null;
        listeners.end(failure);
        ended.complete(null);
    }

    private void throwAnyFailure() {
        CamwallException failed = failure;
        if (failed != null) {
            throw new CamwallException(failed.reason(), failed.getMessage(), failed);
        }
    }

    void close() {
        Optional.ofNullable(app).ifPresent(App::stop);
        ended.copy().completeOnTimeout(null, CLOSE_SECONDS, TimeUnit.SECONDS).join();
        if (!ended.isDone()) {
            LOG.error("The wall has not closed within {} s", CLOSE_SECONDS);
        }
    }

    App app() {
        App open = app;
        if (open == null) {
            throw closed();
        }
        return open;
    }

    <T> T read(Function<WallSnapshot, T> reading) {
        try {
            return reading.apply(Objects.requireNonNull(snapshot).at(NanoClock.SYSTEM.nanos()));
        } catch (Refusal refused) {
            throw CamwallException.of(refused);
        }
    }

    /** The command is made inside, so that a mistake in it is refused like any other. */
    Outcome send(Supplier<Command> command) {
        return await(open -> open.wall().send(Verbs.checked(command.get()), Sender.EMBEDDING));
    }

    /** The still is closed also if it comes when nobody waits any more. */
    Picture picture(Function<App, CompletableFuture<Still>> request) {
        CompletableFuture<Void> copied = new CompletableFuture<>();
        try {
            return new Picture(await(open -> {
                CompletableFuture<Still> still = request.apply(open);
                var unused = still.thenAcceptBoth(copied, (taken, done) -> taken.close());
                return still;
            }));
        } finally {
            copied.complete(null);
        }
    }

    <T> T await(Function<App, CompletableFuture<T>> request) {
        try {
            CompletableFuture<T> answer = request.apply(app());
            CompletableFuture.anyOf(answer, ended).get(COMMAND_SECONDS, TimeUnit.SECONDS);
            if (!answer.isDone()) {
                throw closed();
            }
            return answer.get();
        } catch (Refusal refused) {
            throw CamwallException.of(refused);
        } catch (ExecutionException failed) {
            throw explain(failed.getCause());
        } catch (TimeoutException late) {
            throw explain(late);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw unavailable("the wait for the wall was interrupted", interrupted);
        }
    }

    private static CamwallException explain(@Nullable Throwable cause) {
        return Refusal.behind(new CompletionException(cause))
                .map(CamwallException::of)
                .orElseGet(() -> unavailable("the wall failed to do it: " + cause, cause));
    }

    private CamwallException closed() {
        return new CamwallException(Reason.CLOSED, "the wall has closed", failure);
    }

    private static CamwallException unavailable(@Nullable String why, @Nullable Throwable cause) {
        return new CamwallException(Reason.UNAVAILABLE, why, cause);
    }

    private static void spawn(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
    }
}
