package dev.camwall.client.wall;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.health.Troubles;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.remote.Order;
import dev.camwall.client.remote.Refusal;
import dev.camwall.client.remote.Remote;
import dev.camwall.client.remote.Situation;
import dev.camwall.client.station.Station;
import dev.camwall.client.store.LastRun;
import dev.camwall.client.store.Stored;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The wall's thread, which makes the {@link Rounds}, and what other threads may ask of it. Any thread may call. */
public final class Wall implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Wall.class);
    private static final String FILE_TROUBLE = "file";
    private static final long TICK_NANOS = 100_000_000;
    private static final long PULSE_NANOS = 4 * TICK_NANOS;
    private static final Duration USUAL_PATIENCE = Duration.ofMillis(500);

    private final NanoClock clock;
    private final WindowOptions windows;
    private final Troubles troubles;
    private final WallMetrics metrics;
    private final WallTasks tasks;
    private final Rounds rounds;
    private final Thread thread = new Thread(this::run, "camwall-wall");
    private final CompletableFuture<Void> camerasClosed = new CompletableFuture<>();
    private volatile boolean closing;
    private volatile Situation situation;
    private Consumer<Situation> follower = unheard -> {};
    private String fileProblem = "";
    /** Each is completed once a situation shows what was done. One survey serves them all. */
    private final List<CompletableFuture<Void>> awaitingSurvey = new ArrayList<>();

    /** Main thread. */
    public Wall(WallConfig first, Stored stored, Optional<LastRun> lastRun, Fittings fittings) {
        clock = fittings.clock();
        troubles = fittings.health().troubles();
        tasks = new WallTasks(clock, troubles);
        windows = fittings.windows();
        metrics = fittings.metrics();
        rounds = new Rounds(windows.appliedTo(first), stored, lastRun, fittings, tasks);
        situation = rounds.survey();
        thread.setDaemon(true);
        thread.start();
    }

    /** In the configuration's order, like the next. */
    public List<Camera> cameras() {
        return rounds.roster.cameras();
    }

    public List<Screen> screens() {
        return rounds.stations.all().stream().map(Station::screen).toList();
    }

    public Thread thread() {
        return thread;
    }

    /** {@link #reload} has a floor read again if one of its files has changed. */
    public List<Path> floorFiles() {
        return rounds.floors.files();
    }

    /** The latest, without what has expired since. */
    public Situation situation() {
        return situation.at(clock.nanos());
    }

    /** The one follower hears of each later situation, on the wall's thread, and must not block. */
    public void follow(Consumer<Situation> consumer) {
        tasks.execute(() -> follower = consumer);
    }

    /** The consumer hears of each alarm that ends here and not at another wall's word, with its snooze if it has one. */
    public void onAcknowledged(BiConsumer<String, @Nullable Duration> consumer) {
        rounds.dispatch.tellGroupThrough(consumer);
    }

    /** For a file that was read again. The warning is about a part of it that cannot be applied, or empty. */
    public CompletableFuture<Void> reload(WallConfig loaded, String warning) {
        List<GroundFile> outdated = rounds.floors.outdated();
        return CompletableFuture.runAsync(
                () -> {
                    rounds.floors.forget(outdated);
                    if (!windows.appliedTo(loaded).equals(rounds.config()) || !fileProblem.equals(warning)) {
                        apply(loaded);
                        showFileProblem(warning);
                        rounds.stations
                                .all()
                                .forEach(station -> station.notices().confirm("Configuration reloaded"));
                        LOG.info("Configuration reloaded");
                    }
                },
                tasks);
    }

    /** For a program's change, of which the operator is not told. */
    public CompletableFuture<Void> configure(WallConfig next) {
        return CompletableFuture.runAsync(() -> apply(next), tasks);
    }

    private void apply(WallConfig next) {
        rounds.configure(windows.appliedTo(next));
        survey();
    }

    /** Shows the words on every screen until the next reload. */
    public void complain(String words) {
        tasks.execute(() -> showFileProblem(words));
    }

    private void showFileProblem(String words) {
        fileProblem = words;
        if (words.isEmpty()) {
            troubles.clear(FILE_TROUBLE);
        } else {
            troubles.report(FILE_TROUBLE, words);
        }
    }

    /** Any order but a reload. */
    public CompletableFuture<Remote.Done> perform(Order order) {
        long askedNanos = clock.nanos();
        return soon(() -> {
            CompletableFuture<Remote.Done> done = rounds.orderRunner()
                    .perform(order, situation, rounds.config().desk().evidenceFolder(), clock.nanos() - askedNanos);
            CompletableFuture<Void> surveyed = new CompletableFuture<>();
            awaitingSurvey.add(surveyed);
            return surveyed.thenCompose(shown -> done);
        });
    }

    /** The caller closes the photo. */
    public CompletableFuture<Photo> photograph(String camera) {
        return soon(() -> rounds.orderRunner().photograph(rounds.roster.camera(situation.camera(camera))));
    }

    private <T> CompletableFuture<T> soon(Supplier<CompletableFuture<T>> task) {
        return CompletableFuture.completedFuture(task).thenComposeAsync(this::showingBugs, tasks::executeSoon);
    }

    private <T> T showingBugs(Supplier<T> task) {
        try {
            return task.get();
        } catch (Refusal refused) {
            throw refused;
        } catch (RuntimeException | Error bug) {
            troubles.onBug("a command", bug);
            throw bug;
        }
    }

    /** If it fails, the last situation stays, and expires. */
    private void survey() {
        troubles.guard("reporting the wall's state", () -> {
            situation = rounds.survey();
            follower.accept(situation.at(clock.nanos()));
        });
        List<CompletableFuture<Void>> served = List.copyOf(awaitingSurvey);
        awaitingSurvey.clear();
        served.forEach(waiting -> waiting.complete(null));
    }

    private void surveyIfAwaited() {
        if (!awaitingSurvey.isEmpty()) {
            survey();
        }
    }

    /** If this thread dies or sticks, all that it has said expires, and the watchdog ends the wall. */
    private void run() {
        try {
            long nextTick = clock.nanos();
            long tickedNanos = 0;
            while (!closing) {
                long now = clock.nanos();
                if (now - nextTick >= 0) {
                    long period = rounds.isIdle() ? 2 * TICK_NANOS : TICK_NANOS;
                    nextTick = now + period;
                    tickedNanos += period;
                    rounds.tick(now);
                }
                rounds.round((int) (tickedNanos / PULSE_NANOS), now);
                survey();
                metrics.onRound(clock.nanos() - now);
                tasks.runUntilRound(
                        now, rounds.isChanging() ? WallTasks.AFTER_INPUT_NANOS : nextTick - now, this::surveyIfAwaited);
            }
        } finally {
            var unused = rounds.end().thenRun(() -> camerasClosed.complete(null));
        }
    }

    @Override
    public void close() {
        close(USUAL_PATIENCE);
    }

    /**
     * Stops the cameras that move, sends every camera its TEARDOWN, frees the decoders, and finishes the evidence.
     * Decoders that are not free within the patience are left to the process's end.
     */
    public void close(Duration patience) {
        CompletableFuture<Void> stopped = rounds.accessories.close();
        closing = true;
        tasks.execute(() -> {});
        camerasClosed
                .copy()
                .completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        rounds.workers.close();
        rounds.evidence.close();
        stopped.join();
    }
}
