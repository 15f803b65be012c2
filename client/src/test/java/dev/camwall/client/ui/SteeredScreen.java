package dev.camwall.client.ui;

import dev.camwall.client.Walls;
import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.evidence.WallClock;
import dev.camwall.client.history.History;
import dev.camwall.client.picture.Projections;
import dev.camwall.client.picture.Treatments;
import dev.camwall.client.site.Posts;
import dev.camwall.client.steer.FakeMotors;
import dev.camwall.client.steer.Hand;
import dev.camwall.client.steer.Mounts;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.View;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.window.Viewport;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The controls, a view and the mounts, joined with no window. By default Yard is top left, Dock beside it, and Hall is fixed. */
final class SteeredScreen implements Alarms.Listener {
    static final Size SIZE = new Size(1600, 800);

    private static final Picture SQUARE = new Picture(1000, 1000, 1, ColorSpace.RGB);
    private static final String YARD_AND_DOCK = """
        cameras:
          - {name: Yard, url: "onvif://yard.example"}
          - {name: Dock, url: "onvif://dock.example"}
          - {name: Hall, url: "rtsp://hall.example/"}
        layouts:
          - {name: Day, grid: 2x2, tiles: [Yard, Dock, Hall, {cycle: [Dock, Hall], every: 5s}]}
          - {name: Night, grid: 1x1, tiles: [Yard]}
        tour: {every: 20s}
        """;

    final WallConfig config;
    final List<String> copied = new ArrayList<>();
    final FakeMotors yard = new FakeMotors();
    final FakeMotors dock = new FakeMotors();
    long now;
    final Mounts mounts = new Mounts(
            camera -> Optional.ofNullable(Map.of("Yard", yard, "Dock", dock).get(camera.name())), () -> now);
    final View view;
    private final Controls controls = new Controls(this::apply, new Notices(() -> now), Runnable::run);
    private final History history = new History(List.of());
    private final Alarms alarms;

    SteeredScreen() {
        this(YARD_AND_DOCK);
    }

    SteeredScreen(String yaml) {
        config = Walls.load(yaml);
        view = new View(config, config.screens().get(0), 0);
        alarms = new Alarms(
                config.alarms(),
                Alarms.State.NONE,
                Instant.EPOCH,
                history,
                new WallClock(() -> now, Clock.systemUTC()),
                this);
        mounts.configure(config.cameras());
        on(new Input.Moved(0, 0));
    }

    void apply(Command command) {
        if (command instanceof Command.Ptz ptz) {
            mounts.apply(ptz, Hand.OPERATOR);
        } else if (command instanceof Command.Copy copy) {
            copied.add(copy.yaml());
        } else {
            view.apply(command);
        }
    }

    void on(Input... inputs) {
        for (Input input : inputs) {
            controls.on(input, screenState());
        }
    }

    /** In rounds of 100 ms. */
    void pass(int millis) {
        for (int passed = 0; passed < millis; passed += 100) {
            now += 100_000_000;
            mounts.advance();
            view.setTurned(mounts.inUse());
            view.advance(now);
            controls.steer(screenState());
        }
    }

    List<Shape> shapes() {
        return controls.draw(screenState()).stream()
                .flatMap(panel -> panel.shapes().stream())
                .toList();
    }

    Projection projectionOf(int slot) {
        return spotOf(slot).projection();
    }

    ScreenState.Spot spotOf(int slot) {
        return spotOf(view.panes(SIZE).get(slot));
    }

    /** Only a fisheye has a picture. */
    private ScreenState.Spot spotOf(Pane pane) {
        return config.cameras().stream()
                .filter(camera ->
                        camera.name().equals(pane.camera()) && camera.framing().fisheye() != null)
                .map(camera -> new ScreenState.Spot(
                        pane, Projections.of(camera.framing(), pane.view()).withZoom(pane.zoom()), SQUARE, null))
                .findFirst()
                .orElse(new ScreenState.Spot(pane, Projection.PLAIN, null, null));
    }

    private ScreenState screenState() {
        return new ScreenState(
                new Viewport(SIZE, 1, false, true),
                view.panes(SIZE).stream()
                        .filter(Pane::isShown)
                        .map(this::spotOf)
                        .toList(),
                view,
                null,
                List.of(),
                alarms,
                history,
                new Treatments(),
                mounts,
                new Posts(),
                Instant.EPOCH.atZone(ZoneOffset.UTC),
                false,
                now);
    }

    @Override
    public void onRaised(Alarm alarm) {}

    @Override
    public void onAcknowledged(String camera, Duration snooze) {}
}
