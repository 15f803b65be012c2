package dev.camwall.client.wall;

import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.History;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.replay.evidence.TimedMask;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.config.model.Language;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Still;
import dev.camwall.media.presentation.GroundFile;
import dev.camwall.media.presentation.Mask;
import dev.camwall.renderer.screen.Photo;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The wall's thread, which steps the {@link WallLoop}, and what other threads may ask of it. Any thread may call. */
public final class Wall implements WallControl {
    private final WallPorts ports;
    private final NanoClock clock;
    private final Troubles troubles;
    private final WallTasks tasks;
    final WallLoop loop;
    private final CompletableFuture<Void> camerasClosed = new CompletableFuture<>();
    /** Each is completed once a snapshot shows what was done. One serves them all. */
    private final List<CompletableFuture<Void>> awaitingSnapshot = new ArrayList<>();

    private volatile boolean closing;
    private volatile WallSnapshot snapshot;
    private Consumer<WallSnapshot> follower = unheard -> {};

    /** Main thread. It does nothing until it is started. */
    public Wall(WallConfig first, SavedState saved, Optional<LastRun> lastRun, WallPorts ports) {
        this.ports = ports;
        clock = ports.clock();
        troubles = ports.threads().troubles();
        tasks = new WallTasks(clock, troubles);
        loop = new WallLoop(first, saved, lastRun, ports, tasks);
        snapshot = loop.snapshot();
    }

    /** If the thread dies or sticks, all that it has said expires, and the watchdog ends the wall. */
    public void start() {
        Thread thread = new Thread(
                () -> {
                    try {
                        while (!closing) {
                            long now = clock.nanos();
                            runTasks(now, step(now));
                        }
                    } finally {
                        end();
                    }
                },
                "camwall-wall");
        thread.setDaemon(true);
        thread.start();
    }

    /** Wall thread, like the next two. Returns how long the next step may wait. */
    long step(long nowNanos) {
        long wait = loop.step(nowNanos);
        publish();
        ports.rounds().accept(clock.nanos() - nowNanos);
        return wait;
    }

    void runTasks(long lastStepNanos, long waitNanos) {
        tasks.runUntilRound(lastStepNanos, waitNanos, () -> {
            if (!awaitingSnapshot.isEmpty()) {
                publish();
            }
        });
    }

    void end() {
        var unused = loop.end().thenRun(() -> camerasClosed.complete(null));
    }

    /** If it fails, the last snapshot stays, and expires. */
    private void publish() {
        troubles.guard("reporting the wall's state", () -> {
            snapshot = loop.snapshot();
            follower.accept(snapshot);
        });
        List<CompletableFuture<Void>> served = List.copyOf(awaitingSnapshot);
        awaitingSnapshot.clear();
        served.forEach(waiting -> waiting.complete(null));
    }

    /** In the configuration's order. */
    public List<RunningCamera> cameras() {
        return loop.shared.roster.cameras();
    }

    public History history() {
        return loop.shared.history;
    }

    /** For each camera that is asked for events, whether they can arrive. */
    public Map<String, Boolean> eventsUp() {
        return loop.subscriptions.health();
    }

    /** {@link #reload} has a floor read again if one of its files has changed. */
    public List<Path> floorFiles() {
        return loop.shared.floors.files();
    }

    @Override
    public Optional<Language> language() {
        return loop.shared.language.filed();
    }

    @Override
    public WallSnapshot snapshot() {
        return snapshot.at(clock.nanos());
    }

    @Override
    public boolean isRunning() {
        return ports.threads().isRunning();
    }

    @Override
    public Journal journal() {
        return ports.journal();
    }

    @Override
    public Archive archive(String camera) {
        return loop.shared.archives.find(camera).orElseThrow(() -> Refusal.unknown("camera"));
    }

    @Override
    public Optional<List<TimedMask>> masks(String camera) {
        PictureSettings pictures = loop.shared.pictures;
        if (pictures.knows(camera)) {
            return Optional.of(TimedMask.allOf(pictures.treatment(camera), loop.shared.calendar));
        }
        return loop.shared.hasHadMasks ? Optional.empty() : Optional.of(List.of());
    }

    @Override
    public List<String> troubles() {
        return troubles.lines();
    }

    /** The one follower hears of each later snapshot, on the wall's thread, and must not block. */
    public void follow(Consumer<WallSnapshot> consumer) {
        tasks.execute(() -> follower = consumer);
    }

    /** For a file that was read again. The warning is about a part of it that cannot be applied, or empty. */
    public CompletableFuture<Void> reload(WallConfig loaded, String warning) {
        List<GroundFile> outdated = loop.shared.floors.outdated();
        return change(() -> {
            loop.shared.floors.forget(outdated);
            loop.reload(loaded, warning);
        });
    }

    /** For a program's change, of which the operator is not told. */
    public CompletableFuture<Void> configure(WallConfig next) {
        return change(() -> loop.configure(next));
    }

    private CompletableFuture<Void> change(Runnable task) {
        return CompletableFuture.runAsync(
                () -> {
                    task.run();
                    publish();
                },
                tasks);
    }

    /** Shows the words on every screen until the next reload. */
    public void complain(String words) {
        tasks.execute(() -> loop.showFileProblem(words));
    }

    @Override
    public CompletableFuture<Outcome> send(Command command, Sender sender) {
        long sentNanos = clock.nanos();
        return soon(() -> {
            CompletableFuture<Outcome> outcome = loop.dispatch(command, sender, clock.nanos() - sentNanos);
            CompletableFuture<Void> shown = new CompletableFuture<>();
            awaitingSnapshot.add(shown);
            return shown.thenCompose(any -> outcome);
        });
    }

    @Override
    public CompletableFuture<Still> screenPicture(int screen) {
        return loop.screens.numbered(screen).screen().snapshot();
    }

    @Override
    public CompletableFuture<Still> cameraPicture(String camera) {
        return soon(() -> loop.screens.numbered(1).snapshots().request(loop.shared.camera(camera)))
                .thenApply(Photo::still);
    }

    @Override
    public CompletableFuture<LivePicture> livePicture(LivePicture.Wanted wanted) {
        return loop.livePictures.request(wanted);
    }

    @Override
    public Map<String, List<Mask>> borrowedMasks(String camera) {
        PictureSettings pictures = loop.shared.pictures;
        if (!pictures.knows(camera)) {
            throw Refusal.unknown("camera");
        }
        return pictures.borrowedMasks(camera);
    }

    private <T> CompletableFuture<T> soon(Supplier<CompletableFuture<T>> task) {
        return CompletableFuture.completedFuture(task).thenComposeAsync(Supplier::get, tasks::executeSoon);
    }

    /**
     * Stops the cameras that move, sends every camera its TEARDOWN, frees the decoders, and finishes the evidence.
     * Decoders that are not free within the patience are left to the process's end.
     */
    public void close(Duration patience) {
        loop.shared.evidence.endExports();
        CompletableFuture<Void> stopped = loop.stopCameras();
        closing = true;
        tasks.execute(() -> {});
        camerasClosed
                .copy()
                .completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        loop.shared.evidence.close();
        stopped.join();
    }
}
