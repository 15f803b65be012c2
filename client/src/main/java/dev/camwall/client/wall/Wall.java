package dev.camwall.client.wall;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.remote.Order;
import dev.camwall.client.remote.Remote;
import dev.camwall.client.remote.Situation;
import dev.camwall.client.station.Station;
import dev.camwall.client.store.Stored;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.base.NanoClock;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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
    private static final long TICK_NANOS = 100_000_000;
    private static final long PULSE_NANOS = 4 * TICK_NANOS;
    private static final Duration USUAL_PATIENCE = Duration.ofMillis(500);

    private final NanoClock clock;
    private final WindowOptions windows;
    private final WallTasks tasks = new WallTasks();
    private final Rounds rounds;
    private final Thread thread = new Thread(this::run, "camwall-wall");
    private final CompletableFuture<Void> camerasClosed = new CompletableFuture<>();
    private volatile boolean closing;
    private volatile Situation situation;
    private Consumer<Situation> follower = unheard -> {};
    private String problem = "";

    /** Main thread. */
    public Wall(WallConfig first, Stored stored, Fittings fittings) {
        clock = fittings.clock();
        windows = fittings.windows();
        rounds = new Rounds(windows.appliedTo(first), stored, fittings, tasks);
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

    public boolean canDecode() {
        return rounds.workers.canWork();
    }

    /** {@link #reload} has a floor read again if one of its files has changed. */
    public List<Path> floorFiles() {
        return rounds.floors.files();
    }

    public Situation situation() {
        return situation;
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
        List<SiteMap.Drawing> outdated = rounds.floors.outdated();
        return CompletableFuture.runAsync(
                () -> {
                    rounds.floors.forget(outdated);
                    if (!windows.appliedTo(loaded).equals(rounds.config()) || !problem.equals(warning)) {
                        problem = warning;
                        apply(loaded);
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
        tasks.execute(() -> problem = words);
    }

    /** Any order but a reload. */
    public CompletableFuture<Remote.Done> perform(Order order) {
        long askedNanos = clock.nanos();
        return soon(() -> {
            CompletableFuture<Remote.Done> done = rounds.orderRunner()
                    .perform(order, situation, rounds.config().desk().evidenceFolder(), clock.nanos() - askedNanos);
            survey();
            return done;
        });
    }

    /** The caller closes the photo. */
    public CompletableFuture<Photo> photograph(String camera) {
        return soon(() -> rounds.orderRunner().photograph(rounds.roster.camera(situation.camera(camera))));
    }

    private <T> CompletableFuture<T> soon(Supplier<CompletableFuture<T>> task) {
        return CompletableFuture.completedFuture(task).thenComposeAsync(Supplier::get, tasks::executeSoon);
    }

    private void survey() {
        situation = rounds.survey();
        follower.accept(situation);
    }

    /** If this thread dies or sticks, the moving mark stops, and the watchdog ends the wall. */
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
                rounds.round(problem, (int) (tickedNanos / PULSE_NANOS), now);
                survey();
                tasks.runUntilRound(clock, now, rounds.isChanging() ? WallTasks.AFTER_INPUT_NANOS : nextTick - now);
            }
        } catch (InterruptedException unexpected) {
            Thread.currentThread().interrupt();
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
