package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.EffectSettings;
import dev.camwall.client.command.GroupAnswer;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.TileId;
import dev.camwall.client.wall.FakeCameras.Condition;
import dev.camwall.config.model.SiteMap;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.map.Viewpoint;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What people, programs and files may do to a wall, at random. Names are often ones that it no longer has. */
record RandomShift(Random random, Path evidence) {
    private static final List<String> CAMERAS = List.of("Gate", "Hall", "Dome", "Fish", "Yard", "Porte d'entrée");
    private static final List<String> LAYOUTS = List.of("Day", "Spot", "Site", "Night");
    private static final List<Double> SPEEDS = List.of(0.0, 0.25, 1.0, 16.0, -1.0, -16.0);
    private static final List<String> FLOORS = List.of("Ground", "Roof", "Cellar");
    /** Those that save files are left to {@link #command}, which gives them more rarely. */
    private static final String KEYS = "0123456789?f/lhxvwnym+-trapodickzgbuj ,.[]";

    <T> T any(List<T> of) {
        return of.get(random.nextInt(of.size()));
    }

    private List<String> some(List<String> of) {
        List<String> shuffled = new ArrayList<>(of);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, 1 + random.nextInt(of.size()));
    }

    String camera() {
        return any(CAMERAS);
    }

    Condition condition() {
        return random.nextBoolean() ? Condition.WELL : any(List.of(Condition.values()));
    }

    /** With any of the names, so that one file renames and removes what the one before it had. */
    String file() {
        List<String> cameras =
                some(CAMERAS).stream().map(name -> '"' + name + '"').toList();
        List<String> floors = some(FLOORS);
        List<String> layouts = some(LAYOUTS);
        Supplier<String> tile = () -> any(List.of(
                any(cameras),
                any(cameras),
                "{role: hotspot}",
                "{role: alarm}",
                "{role: activity}",
                "{role: empty}",
                "{role: map, floor: " + any(floors) + "}",
                cameras.size() < 2 ? cameras.get(0) : "{cycle: " + cameras + ", every: 1s}"));
        return String.join(
                "\n",
                "cameras: " + cameras.stream().map(this::entry).toList(),
                "map: {floors: "
                        + floors.stream()
                                .map(floor -> "{name: %s, file: none.png, cameras: [%s]}"
                                        .formatted(
                                                floor,
                                                floor.equals(floors.get(0))
                                                        ? "{camera: " + any(cameras) + ", at: [1, 2]}"
                                                        : ""))
                                .toList()
                        + "}",
                "layouts: "
                        + layouts.stream()
                                .map(layout -> "{name: %s, grid: 2x2, tiles: %s}"
                                        .formatted(
                                                layout,
                                                Stream.generate(tile)
                                                        .limit(1 + random.nextInt(4))
                                                        .toList()))
                                .toList(),
                layouts.size() > 1 && random.nextBoolean() ? "tour: {every: 2s}" : "",
                random.nextInt(3) == 0 ? "screens: [{}, {layout: " + any(layouts) + "}]" : "",
                "alarms: {chime: false, offline_after: 1s, enlarge: " + random.nextBoolean() + "}",
                "replay: {length: 2s}",
                "evidence: {folder: '" + evidence + "'}");
    }

    private String entry(String name) {
        String keys = switch (name) {
            case "\"Dome\"" -> "url: 'onvif://dome.example'";
            case "\"Fish\"" -> "url: 'rtsp://fish.example/', fisheye: {mount: ceiling}";
            default ->
                "url: 'rtsp://nvr.example/" + random.nextInt(2) + "'"
                        + any(List.of("", ", sub_url: 'rtsp://nvr.example/sub'", ", warm: true"));
        };
        return "{name: " + name + ", " + keys + (random.nextInt(6) == 0 ? ", masks: [[[0, 0], [1, 0], [1, 1]]]}" : "}");
    }

    List<Input> inputs() {
        Input move = new Input.Moved(random.nextInt(FakeScreen.SIZE.width()), random.nextInt(FakeScreen.SIZE.height()));
        Input down = new Input.Clicked(false, true);
        Input up = new Input.Clicked(false, false);
        int character = KEYS.charAt(random.nextInt(KEYS.length()));
        Input typed = new Input.Typed(character, character, false);
        Input pressed = new Input.Pressed(
                any(List.of(Input.Key.values())), random.nextInt(4) == 0, random.nextInt(4) == 0, false);
        return switch (random.nextInt(12)) {
            case 0, 1, 2 -> List.of(typed, new Input.Released(typed));
            case 3, 4 -> List.of(pressed, new Input.Released(pressed));
            case 5 -> List.of(move, down, up);
            case 6 -> List.of(move, down, up, down, up);
            case 7 -> List.of(down, move);
            case 8 -> List.of(move, up);
            case 9 -> List.of(move, new Input.Clicked(true, true), new Input.Clicked(true, false));
            case 10 -> List.of(move, new Input.Scrolled(random.nextInt(-3, 4)));
            default ->
                List.of(any(List.of(
                        new Input.Pushed(1, 0, 0),
                        Input.Pushed.CENTRED,
                        new Input.StickButton(1),
                        Input.Notice.FOCUS_LOST)));
        };
    }

    Command command(Instant now) {
        int screen = 1 + random.nextInt(5) / 2;
        TileId tile = new TileId(screen, random.nextInt(-1, 6));
        String camera = camera();
        boolean on = random.nextBoolean();
        if (random.nextInt(40) == 0) {
            TileId from = on ? tile : null;
            return any(List.of(
                    new Command.Snapshot(camera, from),
                    new Command.Clip(camera, from),
                    new Command.Export(some(CAMERAS), now.minusSeconds(3), now.minusSeconds(2), null),
                    new Command.CancelExport(random.nextInt(20))));
        }
        return any(List.of(
                Command.Show.layout(screen, any(LAYOUTS)),
                on ? new Command.HandOver(0, camera) : new Command.ReadHandOver(random.nextInt(20)),
                Command.Show.camera(screen, on ? camera : null),
                new Command.Fill(screen, tile.slot(), on ? camera : null),
                new Command.Tour(screen, any(List.of(Command.Tour.Step.values()))),
                new Command.Reset(screen),
                new Command.Shrink(screen, camera),
                new Command.Move(camera, 1, 0, on ? 1 : 0),
                new Command.GoTo(camera, on ? "Gate" : "Nowhere"),
                new Command.Stop(camera),
                new Command.Raise(
                        camera,
                        "Door " + random.nextInt(),
                        random.nextInt(3),
                        on ? "id " + random.nextInt() : null,
                        null,
                        null),
                new Command.Raise(camera, null, 100, null, null, null),
                new Command.Acknowledge(camera),
                new Command.AcceptView(camera),
                new Command.Snooze(camera, Duration.ofSeconds(random.nextInt(9))),
                new Command.AcknowledgeAlarm(random.nextInt(9000), "note"),
                new Command.FollowGroup(new GroupAnswer(camera, null, 100, null, Duration.ofSeconds(5)), 0),
                new Command.Reopen(random.nextInt(9000)),
                new Command.ReadMissed(random.nextInt(9000)),
                new Command.Select(tile),
                new Command.Swap(tile, random.nextInt(5)),
                new Command.Arrange(tile.screen(), List.of(tile.slot(), random.nextInt(5)), List.of(camera, camera)),
                new Command.SetGrid(screen, any(LAYOUTS), any(List.of("1x1", "3x2", "1+5", "0x0"))),
                new Command.RevertLayout(screen, any(LAYOUTS)),
                new Command.RevertMarkers(),
                new Command.UndoArranging(tile.screen()),
                new Command.EmptyTile(tile),
                new Command.CallUp(screen, camera),
                new Command.Enlarge(tile, on),
                new Command.Replay(tile, on),
                new Command.SetTime(
                        screen,
                        on ? now.minusMillis(random.nextInt(-500, 3000)) : null,
                        any(SPEEDS),
                        any(Arrays.asList(null, List.of(), some(CAMERAS)))),
                new Command.SetSpeed(screen, any(SPEEDS)),
                new Command.StepFrame(screen, on),
                new Command.ShowVideo(screen, camera, now.minusSeconds(random.nextInt(9))),
                new Command.PlayRow(screen, random.nextInt(900)),
                new Command.Listen(tile, on),
                new Command.Steer(tile, on),
                new Command.SetZoom(tile, new Zoom(2, 0.5, 0.5)),
                new Command.SetMap(tile, new MapView(any(FLOORS), Viewpoint.of(ViewAngle.TOP), on)),
                new Command.PlaceMarker(any(FLOORS), new SiteMap.Post(camera, 1, 2, 3, 0, 0, 70, 10)),
                new Command.SetEffects(camera, EffectSettings.of(List.of()).toggled())));
    }
}
