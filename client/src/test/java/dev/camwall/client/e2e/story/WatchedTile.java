package dev.camwall.client.e2e.story;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static dev.camwall.client.e2e.rig.Patience.throughout;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.server.SimulatedCamera;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** One camera on a running wall, as its story sees it. Only the story's thread calls. */
public final class WatchedTile {
    private static final int FRESH_FRAMES = 25;

    private final Observer observer;
    private final String name;
    private final int index;
    private final int count;
    private SimulatedCamera camera;
    private Consumer<Sight> rule = sight -> {};
    private int linesBeforeStory;

    WatchedTile(Observer observer, String name, int index, int count, SimulatedCamera camera) {
        this.observer = observer;
        this.name = name;
        this.index = index;
        this.count = count;
        this.camera = camera;
    }

    public SimulatedCamera camera() {
        return camera;
    }

    /** For a camera that has come back in another simulator. */
    public void follow(SimulatedCamera successor) {
        camera = successor;
    }

    /** From now on, a sight that breaks the rule ends the story, even in the middle of a wait. */
    public void always(Consumer<Sight> assertions) {
        rule = assertions;
    }

    public Sight look() throws IOException, InterruptedException {
        int cameraFrame = camera.currentFrame();
        Observer.Look look = observer.next();
        Sight sight = new Sight(
                name, look.cameras().get(index), look.screen().tile(index, count), look.metrics(), cameraFrame);
        try {
            rule.accept(sight);
        } catch (AssertionError broken) {
            throw new IllegalStateException("A rule is broken at " + sight.api(), broken);
        }
        return sight;
    }

    public void await(Consumer<Sight> assertions) {
        eventually(() -> assertions.accept(look()));
    }

    public void hold(int seconds, Consumer<Sight> assertions) {
        throughout(Duration.ofSeconds(seconds), () -> assertions.accept(look()));
    }

    /** Waits for a live counter card, and forgets what a slow start may have logged. */
    public void begin() throws IOException {
        awaitFresh(Stories.COLOUR);
        linesBeforeStory = log().size();
    }

    /** Waits until the tile is live, and its counter card shows that to be true. */
    public void awaitFresh(int colour) {
        await(sight -> {
            sight.assertLive(colour);
            assertThat(sight.counter()).as("counter").isNotNegative();
            assertThat(sight.framesBehind()).as("frames behind").isLessThan(FRESH_FRAMES);
        });
    }

    /** Waits for the banner, over the last picture. */
    public void awaitDown(String state, String cause) {
        await(sight -> {
            sight.assertDown(state, cause);
            sight.assertPictureKept(Stories.COLOUR);
        });
    }

    /** Each outage and its end are told once, in turn. */
    public void awaitOutagesLogged(int outages) {
        eventually(() -> assertThat(String.join("\n", outageLines()) + (outages > 0 ? "\n" : ""))
                .matches("(.* is down: .+\n.* is back after \\d.* s \\(.+\\)\n){" + outages + "}"));
    }

    public List<String> outageLines() throws IOException {
        return log().stream()
                .skip(linesBeforeStory)
                .filter(line -> line.contains(" is down") || line.contains(" is back"))
                .toList();
    }

    /** The lines about this camera. */
    public List<String> log() throws IOException {
        return observer.log().lines().filter(line -> line.contains(name)).toList();
    }
}
