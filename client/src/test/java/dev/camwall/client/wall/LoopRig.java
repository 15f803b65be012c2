package dev.camwall.client.wall;

import static dev.camwall.client.Units.MILLI;
import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.FakeJournal;
import dev.camwall.client.TestClock;
import dev.camwall.client.Walls;
import dev.camwall.client.api.metrics.WallMetrics;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.GroupAnswer;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.client.replay.evidence.ClipReaders;
import dev.camwall.client.replay.evidence.ExportProgress;
import dev.camwall.client.view.ViewSnapshot;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.decoder.hardware.HardwareCapacity;
import dev.camwall.decoder.pool.DecodePool;
import dev.camwall.media.base.Progress;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.screen.ScreenOptions;
import dev.camwall.renderer.upload.CudaShrinker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * The real loop, dispatcher, controls, cameras and decoders, with the test as the wall's thread. Only the clock, the
 * screens and the network are made up. Any internal error fails the test.
 */
public final class LoopRig implements WallPorts.Windows, AfterEachCallback, AutoCloseable {
    /** Yard is top left, Dock beside it, and Hall is fixed. */
    public static final String YARD_AND_DOCK = """
            cameras:
              - {name: Yard, url: "onvif://yard.example"}
              - {name: Dock, url: "onvif://dock.example"}
              - {name: Hall, url: "rtsp://hall.example/"}
            layouts:
              - {name: Day, grid: 2x2, tiles: [Yard, Dock, Hall, {cycle: [Dock, Hall], every: 5s}]}
              - {name: Night, grid: 1x1, tiles: [Yard]}
            tour: {every: 20s}
            """;

    private static final Duration ROUND = Duration.ofMillis(100);
    private static final WallMetrics METRICS = new WallMetrics();

    public final TestClock clock = new TestClock();
    public final FakeCameras cameras = new FakeCameras();
    final List<FakeScreen> screens = new ArrayList<>();
    Wall wall;
    ThreadMonitor threads;
    FakeJournal journal = new FakeJournal();
    WallPorts.PasswordCheck passwords = (name, password, address) -> new CompletableFuture<>();
    /** For the next wall that is opened. Without it, that has no file of its own. */
    WallPorts.FileEditor file;

    /** For the next wall that is opened. One with windows rehearses its controls, on a thread of its own. */
    boolean headless = true;

    /** If not, it draws only as time passes. To draw is to wait for the decoder's thread. */
    boolean drawsAfterEachRound = true;

    final List<GroupAnswer> toldGroups = new ArrayList<>();

    private final SteppedDecoding decoder = new SteppedDecoding(clock);
    private final DecodePools workers =
            new DecodePools(decoder.pool, new DecodePool("none", 0, () -> 0), new HardwareCapacity());

    private String yaml;

    /** In place of any wall that is open, whose saved state it does not take over. It returns with the cameras live. */
    public LoopRig open(String text) {
        closeWall();
        journal = new FakeJournal();
        return open(text, FirstRun.STATE, Optional.empty());
    }

    /** As after an orderly end. */
    public void restartAfter(Duration off) {
        WallSnapshot last = wall.snapshot();
        clock.pass(off);
        closeWall();
        open(
                yaml,
                journal.saved(last.alarms().saved(), last.savedViews()),
                Optional.of(new LastRun(last.time(), true)));
    }

    /** Nothing that the wall does from now on reaches the history. */
    void killAndRestart() {
        WallSnapshot last = wall.snapshot();
        FakeJournal left = journal.copy();
        closeWall();
        journal = left;
        open(
                yaml,
                journal.saved(last.alarms().saved(), last.savedViews()),
                Optional.of(new LastRun(last.time(), false)));
    }

    private LoopRig open(String text, SavedState saved, Optional<LastRun> lastRun) {
        yaml = text;
        WallConfig config = Walls.load(text);
        Decoding decoding = new Decoding(
                Decoders.software(),
                new CudaShrinker(Thumbnails.WIDTH, Thumbnails.HEIGHT),
                workers,
                decoder.timer,
                clock,
                METRICS);
        threads = new ThreadMonitor(clock);
        wall = new Wall(
                config,
                saved,
                lastRun,
                new WallPorts(
                        this,
                        new WindowOptions(headless, false, false, null, null),
                        cameras,
                        new RunningCamera.Surroundings(
                                decoding,
                                new RingMemory(
                                        config.operator().replayLength(),
                                        config.operator().replayBytes()),
                                nanos -> {}),
                        threads,
                        clock,
                        () -> wall.reload(Walls.load(yaml), ""),
                        file,
                        journal,
                        (name, password, address) -> passwords.check(name, password, address),
                        toldGroups::add,
                        nanos -> {}));
        step();
        pass(300);
        on(new Input.Moved(0, 0));
        return this;
    }

    public void reload(String text) {
        yaml = text;
        send(new Command.Reload());
    }

    /** At the first screen. */
    public void on(Input... inputs) {
        for (Input input : inputs) {
            screen().operator.accept(input);
            step();
        }
    }

    /** On the first text that starts with these words. */
    public void click(String words) {
        pointAt(words);
        click();
    }

    /** At the first text that starts with these words. */
    public void pointAt(String words) {
        pointAt(texts().filter(text -> text.words().startsWith(words))
                .findFirst()
                .orElseThrow()
                .area());
    }

    /** On the topmost text that has just these words. */
    public void clickLast(String words) {
        pointAt(texts().filter(text -> text.words().equals(words))
                .reduce((under, over) -> over)
                .orElseThrow()
                .area());
        click();
    }

    private void pointAt(Rect area) {
        on(new Input.Moved(area.x() + Math.min(20, area.width() / 2), area.y() + area.height() / 2));
    }

    private void click() {
        on(new Input.Clicked(false, true), new Input.Clicked(false, false));
    }

    public void type(String keys) {
        keys.chars().forEach(key -> on(new Input.Typed(key, key, false)));
    }

    /** As a program. It throws the {@link Refusal}, if there is one. */
    public Outcome send(Command command) {
        CompletableFuture<Outcome> outcome = wall.send(command, Sender.HTTP);
        step();
        // Evidence is written on a thread of its own, and a photo may wait for a stream.
        for (long end = System.nanoTime() + 60 * SECOND; !outcome.isDone() && System.nanoTime() < end; ) {
            pass(100);
            LockSupport.parkNanos(MILLI);
        }
        assertThat(outcome).isDone();
        try {
            return outcome.join();
        } catch (CompletionException failed) {
            throw Refusal.behind(failed).orElseThrow(() -> failed);
        }
    }

    /** In rounds of 100 ms, with a picture from each camera before each. */
    public void pass(int millis) {
        for (int passed = 0; passed < millis; passed += (int) ROUND.toMillis()) {
            clock.pass(ROUND);
            cameras.send(clock.nanos());
            draw();
            step();
        }
    }

    /** From now on nothing is decoded during a round. With {@link #settle}, each run then makes the same scenes. */
    void holdDecoder() {
        decoder.hold();
    }

    /** Carries out what waits, until its files are written. The clock stands still meanwhile, so the disk's speed changes nothing. */
    void settle() {
        long end = System.nanoTime() + 60 * SECOND;
        // The longest chain is a saved clip's: it is found, a player asks for it, and decodes it.
        for (int turn = 0; turn < 3 || rows().stream().anyMatch(LoopRig::isBeingSaved); turn++) {
            if (turn >= 3) {
                // What is open with no thread at work waits for a camera's picture.
                pass(100);
            }
            wall.runTasks(clock.nanos(), 0);
            awaitFiles(end);
            decoder.catchUp();
            awaitFiles(end);
        }
    }

    private void awaitFiles(long endNanos) {
        while (System.nanoTime() - endNanos < 0) {
            if (!isBusyWithFiles()) {
                return;
            }
            LockSupport.parkNanos(MILLI);
        }
        throw new AssertionError("Saving has taken too long");
    }

    private static boolean isBeingSaved(Event row) {
        return row.outcome() == Event.Outcome.OPEN
                && row.alarm() == 0
                && (row.kind() == Event.Kind.CLIP || row.kind() == Event.Kind.SNAPSHOT);
    }

    private boolean isBusyWithFiles() {
        Progress writer = wall.loop.shared.evidence.progress();
        // This forgets a file that has ended, so that the next answer says only whether there is work.
        writer.hasMoved();
        return !writer.hasMoved() || isExporting() || ClipReaders.areBusy();
    }

    /** An export has the ID of its first row. Its thread ends that one, then the others, and then tells the operator. */
    private boolean isExporting() {
        if (wall.loop.shared.exports.progress().stream()
                .map(ExportProgress::id)
                .anyMatch(id ->
                        journal.row(id).join().filter(LoopRig::isBeingSaved).isPresent())) {
            return true;
        }
        Thread last = journal.lastWriter;
        return last != null
                && last.getName().startsWith("camwall-export")
                && Set.of(Thread.State.RUNNABLE, Thread.State.BLOCKED).contains(last.getState());
    }

    /** One round, after the tasks that wait. The clock stands still. */
    void step() {
        wall.runTasks(clock.nanos(), 0);
        wall.step(clock.nanos());
        if (drawsAfterEachRound) {
            draw();
        }
        assertThat(wall.troubles()).noneMatch(line -> line.startsWith("Internal error"));
    }

    private void draw() {
        decoder.catchUp();
        screens.forEach(screen -> screen.draw(clock.nanos()));
    }

    /** The one worker runs this before any camera or player. */
    void occupyWorker(Runnable task) {
        workers.firstInLine().execute(task);
    }

    public Wall wall() {
        return wall;
    }

    public FakeJournal journal() {
        return journal;
    }

    /** The history, oldest first. */
    public List<Event> rows() {
        return journal.rows();
    }

    public WallSnapshot snapshot() {
        return wall.snapshot();
    }

    /** Of the first screen, like the rest. */
    public ViewSnapshot view() {
        return snapshot().screen(1).view();
    }

    public FakeScreen screen() {
        return screens.get(0);
    }

    public Scene scene() {
        return screen().scene;
    }

    public List<Tile> tiles(Tile.Layer layer) {
        return scene().tiles().stream().filter(tile -> tile.layer() == layer).toList();
    }

    public Stream<Shape> shapes() {
        return scene().panels().stream().flatMap(panel -> panel.shapes().stream());
    }

    /** All that is written over the tiles. */
    public Stream<String> words() {
        return texts().map(Shape.Text::words);
    }

    private Stream<Shape.Text> texts() {
        return shapes().map(shape -> shape instanceof Shape.Pill pill ? pill.text() : shape)
                .filter(Shape.Text.class::isInstance)
                .map(Shape.Text.class::cast);
    }

    @Override
    public SceneOutput open(int number, ScreenOptions options) {
        screens.add(new FakeScreen());
        return screens.get(screens.size() - 1);
    }

    @Override
    public void dismiss(int number, SceneOutput screen) {
        screens.remove((FakeScreen) screen);
        ((FakeScreen) screen).close();
    }

    @Override
    public void execute(Runnable task) {
        task.run();
    }

    @Override
    public void keepAwake(boolean on) {}

    @Override
    public void quit() {}

    private void closeWall() {
        decoder.release();
        if (wall != null) {
            wall.end();
            wall.close(Duration.ofMinutes(1));
            screens.forEach(FakeScreen::close);
            screens.clear();
            wall = null;
        }
    }

    @Override
    public void afterEach(ExtensionContext test) {
        close();
    }

    @Override
    public void close() {
        closeWall();
        workers.close();
        decoder.close();
    }
}
