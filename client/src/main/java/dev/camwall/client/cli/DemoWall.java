package dev.camwall.client.cli;

import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Hours;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.Tour;
import dev.camwall.config.model.WallConfig;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.SimulatedCamera;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** The demo's wall: a few layouts in a tour, and one camera that fails now and then, which raises an alarm. */
final class DemoWall {
    private static final Duration TURN = Duration.ofSeconds(15);
    private static final Duration CYCLE = Duration.ofSeconds(5);
    private static final AlarmConfig ALARMS = new AlarmConfig(
            false, false, Duration.ofSeconds(20), Duration.ofMinutes(10), Hours.ALWAYS, Duration.ofSeconds(3), null);
    private static final long WELL_SECONDS = 20;
    private static final long DOWN_SECONDS = 15;
    /** With fewer, there is nothing to arrange or to spare. */
    private static final int FEWEST_TO_SHOW_OFF = 4;

    private DemoWall() {}

    /** The first camera is reached through its ONVIF device, so that it can be steered. */
    static WallConfig of(List<SimulatedCamera> simulated, SimulatedDevice first) throws ConfigException {
        List<String> urls =
                new ArrayList<>(simulated.stream().map(SimulatedCamera::url).toList());
        urls.set(0, first.url());
        WallConfig plain = new ConfigLoader(Map.of()).fromUrls(urls);
        List<String> names = simulated.stream().map(SimulatedCamera::name).toList();
        List<CameraConfig> cameras = IntStream.range(0, names.size())
                .mapToObj(i -> plain.cameras().get(i).withName(names.get(i)))
                .toList();
        List<Layout> layouts = new ArrayList<>(List.of(Layout.holding(WallConfig.ALL_CAMERAS, names)));
        Tour tour = null;
        if (names.size() >= FEWEST_TO_SHOW_OFF) {
            layouts.addAll(List.of(withHotspot(names), withCycle(names)));
            tour = new Tour(layouts.stream().map(Layout::name).toList(), TURN);
        }
        return new WallConfig(
                plain.http(),
                cameras,
                layouts,
                List.of(new ScreenConfig(null, WallConfig.ALL_CAMERAS, tour, tour != null)),
                plain.desk(),
                ALARMS,
                null);
    }

    private static Layout withHotspot(List<String> names) {
        List<Layout.Tile> tiles =
                new ArrayList<>(List.of(new Layout.Tile(new Layout.Place(0, 0, 2, 2), Layout.Content.HOTSPOT)));
        for (int cell : List.of(2, 5, 6, 7, 8)) {
            tiles.add(new Layout.Tile(
                    new Layout.Place(cell % 3, cell / 3, 1, 1),
                    tiles.size() <= names.size()
                            ? Layout.Content.of(names.get(tiles.size() - 1))
                            : Layout.Content.EMPTY));
        }
        return new Layout("Hotspot", 3, 3, tiles);
    }

    private static Layout withCycle(List<String> names) {
        Layout four = Layout.holding("Four", names.subList(0, 4));
        List<Layout.Tile> tiles = new ArrayList<>(four.tiles());
        tiles.set(
                3,
                new Layout.Tile(
                        tiles.get(3).place(),
                        new Layout.Content(Layout.Role.CAMERAS, names.subList(3, names.size()), CYCLE)));
        return new Layout(four.name(), 2, 2, tiles);
    }

    /** Until the scheduler is shut down. */
    static void breakOneNowAndThen(List<SimulatedCamera> cameras, ScheduledExecutorService scheduler) {
        if (cameras.size() >= FEWEST_TO_SHOW_OFF) {
            long period = 2 * WELL_SECONDS + DOWN_SECONDS;
            var unusedFault = scheduler.scheduleAtFixedRate(
                    () -> cameras.get(2).inject(Fault.STALL), WELL_SECONDS, period, TimeUnit.SECONDS);
            var unusedMend = scheduler.scheduleAtFixedRate(
                    () -> cameras.get(2).inject(Fault.NONE), WELL_SECONDS + DOWN_SECONDS, period, TimeUnit.SECONDS);
        }
    }
}
