package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.VirtualScreen;
import dev.camwall.benchmark.rig.Workload;
import dev.camwall.simulator.site.DemoSite;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.IntStream;

/** Sixteen cameras around a map of nine tiles, in fullscreen. The mouse turns the map. */
public final class MapTrial {
    /** What the map shows, and whether it turns. */
    public enum Kind {
        STILL,
        MODEL,
        CLOUD
    }

    private static final Workload LOAD = new Workload(16, Workload.Quality.SUB);
    private static final int CLOUD_SIDE = 1000;
    private static final double MOVE_SECONDS = 1.0 / 125;
    private static final double READ_SECONDS = 3;

    private MapTrial() {}

    public static Figures run(Kind kind, TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(LOAD, plan.clip());
                VirtualScreen screen = new VirtualScreen();
                ProcessGroup processes = new ProcessGroup()) {
            Path floor = kind == Kind.CLOUD
                    ? writeCloud(processes.file("cloud.ply"))
                    : DemoSite.write(processes.file("site")).get(0).file();
            String file = StartedWall.cameras(cameras.urls())
                    + """
                    map: {floors: [{name: Ground, file: '%s'}]}
                    layouts: [{name: Site, grid: 5x5, tiles: [%s, {role: map, span: 3x3}, %s]}]
                    """.formatted(floor, StartedWall.names(0, 6), StartedWall.names(6, 10));
            StartedWall wall = StartedWall.fullscreen(file, screen, processes);
            wall.warmUp(LOAD.cameras(), plan);
            MonotonicClock.sleep(READ_SECONDS - plan.warmUpSeconds());
            Xdotool mouse = new Xdotool(screen, processes);
            int[] changes = new int[1];
            Figures figures = wall.measure(() -> changes[0] = watch(screen, mouse, kind != Kind.STILL, plan.seconds()));
            return figures.with(Figure.MAP_FPS, changes[0] / plan.seconds());
        }
    }

    /** Returns at how many of its moves the middle of the map had changed. */
    private static int watch(VirtualScreen screen, Xdotool mouse, boolean turning, double seconds) throws IOException {
        if (turning) {
            mouse.send("mousemove 960 700 mousedown 1");
        }
        int changes = 0;
        int last = middleRow(screen);
        double start = MonotonicClock.now();
        for (int move = 1; move * MOVE_SECONDS <= seconds; move++) {
            if (turning) {
                mouse.send("mousemove " + (660 + 3 * Math.abs((move + 100) % 400 - 200)) + " 700");
            }
            MonotonicClock.sleep(start + move * MOVE_SECONDS - MonotonicClock.now());
            int row = middleRow(screen);
            changes += row == last ? 0 : 1;
            last = row;
        }
        return changes;
    }

    private static int middleRow(VirtualScreen screen) {
        return IntStream.range(VirtualScreen.WIDTH / 4, VirtualScreen.WIDTH * 3 / 4)
                .map(x -> screen.rgb(x, VirtualScreen.HEIGHT / 2))
                .reduce(0, (hash, rgb) -> 31 * hash + rgb);
    }

    /** Hills, 100 m square. */
    private static Path writeCloud(Path file) throws IOException {
        int points = CLOUD_SIDE * CLOUD_SIDE;
        Files.writeString(file, """
                ply
                format binary_little_endian 1.0
                element vertex %d
                property float x
                property float y
                property float z
                end_header
                """.formatted(points));
        ByteBuffer body = ByteBuffer.allocate(points * 3 * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < points; i++) {
            float x = i % CLOUD_SIDE / 10f;
            float y = Math.floorDiv(i, CLOUD_SIDE) / 10f;
            body.putFloat(x).putFloat(y).putFloat((float) (4 * Math.sin(x / 7) * Math.cos(y / 9)));
        }
        return Files.write(file, body.array(), StandardOpenOption.APPEND);
    }
}
