package dev.camwall.client.e2e.story;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.TestAbortedException;

/** A headless wall with a test for each tile. Each camera is a device of its own, unless its story says otherwise. */
public final class Stories {
    public static final int COLOUR = 0x3250D2;
    public static final int OTHER_COLOUR = 0x32B446;
    public static final CameraSpec COUNTER =
            CameraSpec.counter("Counter", COLOUR).withSize(320, 180);

    /** Longer than a busy machine pauses, and shorter than the wall waits for a silent camera. */
    public static final String PATIENT = "stale_after: 4s";

    /** What a user gets who says nothing. */
    public static final String USUAL = "stale_after: 2s";

    private static final int TILE_WIDTH = 256;
    private static final int TILE_HEIGHT = 144;

    /** What happens to one camera, and what the wall must make of it. */
    @FunctionalInterface
    public interface Script {
        void play(WatchedTile tile) throws Exception;
    }

    private record Story(String title, String cameraName, SimulatedCamera camera, Script script) {}

    private final Rig rig;
    private final WallFile file = new WallFile();
    private final List<Story> stories = new ArrayList<>();

    public Stories(Rig rig) {
        this.rig = rig;
    }

    public SimulatedCamera device(CameraSpec spec) throws IOException {
        return rig.own(Simulator.start(Rig.FREE_PORT, List.of(spec))).cameras().get(0);
    }

    public void add(String title, CameraSpec spec, String key, Script script) throws IOException {
        SimulatedCamera camera = device(spec);
        add(title, camera, camera.url(), List.of(key), script);
    }

    /** Each key is a line of the camera's YAML. */
    public void add(String title, SimulatedCamera camera, String url, List<String> keys, Script script) {
        String name = "Camera %02d".formatted(stories.size());
        file.camera(name, url, keys.toArray(String[]::new));
        stories.add(new Story(title, name, camera, script));
    }

    public List<DynamicTest> play() throws IOException, InterruptedException {
        return play(Map.of());
    }

    /** Starts the wall and every story. Each test waits for the end of its own. */
    public List<DynamicTest> play(Map<String, String> environment) throws IOException, InterruptedException {
        int columns = (int) Math.ceil(Math.sqrt(stories.size()));
        int rows = (stories.size() + columns - 1) / columns;
        String size = columns * TILE_WIDTH + "x" + rows * TILE_HEIGHT;
        Observer observer = new Observer(Camwall.run(rig, environment, file, "--headless", "--size", size));
        ExecutorService threads = Executors.newCachedThreadPool();
        rig.own(threads::shutdownNow);
        List<DynamicTest> tests = new ArrayList<>();
        for (Story story : stories) {
            WatchedTile tile = new WatchedTile(observer, story.cameraName, tests.size(), stories.size(), story.camera);
            Future<?> end = threads.submit(() -> {
                story.script.play(tile);
                return story;
            });
            tests.add(DynamicTest.dynamicTest(story.title, () -> join(story.title, end, tile)));
        }
        return tests;
    }

    private static void join(String title, Future<?> end, WatchedTile tile) throws IOException, InterruptedException {
        try {
            end.get();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof TestAbortedException aborted) {
                throw aborted;
            }
            throw new AssertionError(
                    title + ": " + failed.getMessage() + "\n" + String.join("\n", tile.log()), failed.getCause());
        }
    }
}
