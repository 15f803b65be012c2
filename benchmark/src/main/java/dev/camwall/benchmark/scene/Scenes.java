package dev.camwall.benchmark.scene;

import static dev.camwall.benchmark.scene.Answer.Kind.ACTIVITY;
import static dev.camwall.benchmark.scene.Answer.Kind.BLURRED;
import static dev.camwall.benchmark.scene.Answer.Kind.COVERED;
import static dev.camwall.benchmark.scene.Answer.Kind.EITHER;
import static dev.camwall.benchmark.scene.Answer.Kind.MOVED;
import static dev.camwall.benchmark.scene.Answer.Kind.STEERED;
import static dev.camwall.benchmark.scene.Answer.Kind.STREAM_CHANGED;
import static dev.camwall.benchmark.scene.Answer.Kind.WALL_OFF;
import static dev.camwall.benchmark.scene.Lens.cover;
import static dev.camwall.benchmark.scene.Lens.defocus;
import static dev.camwall.benchmark.scene.Lens.shake;
import static dev.camwall.benchmark.scene.Lens.spray;
import static dev.camwall.benchmark.scene.Lens.turn;
import static dev.camwall.benchmark.scene.Lens.zoom;
import static dev.camwall.benchmark.scene.Light.change;
import static dev.camwall.benchmark.scene.Light.clouds;
import static dev.camwall.benchmark.scene.Light.dim;
import static dev.camwall.benchmark.scene.Light.exposure;
import static dev.camwall.benchmark.scene.Light.fog;
import static dev.camwall.benchmark.scene.Light.infrared;
import static dev.camwall.benchmark.scene.Light.lamp;
import static dev.camwall.benchmark.scene.Light.torch;
import static dev.camwall.benchmark.scene.Weather.hedge;
import static dev.camwall.benchmark.scene.Weather.rain;
import static dev.camwall.simulator.model.Atmosphere.DIM;
import static dev.camwall.simulator.model.Atmosphere.DUSK;
import static dev.camwall.simulator.model.Atmosphere.INFRARED;
import static dev.camwall.simulator.model.Atmosphere.NIGHT;
import static dev.camwall.simulator.model.Atmosphere.OVERCAST;

import dev.camwall.benchmark.scene.Scene.Clock;
import dev.camwall.benchmark.scene.Scene.Compression;
import java.util.List;
import java.util.stream.Stream;

/** The benchmark's scenes. They come in threes, and the last of each three is held out: nothing may be tuned on it. */
public final class Scenes {
    private static final double NEVER = 1000;
    private static final Footage ROOM = Footage.room(.5, 4.5);
    private static final Footage ROAD = Footage.road(20, 24);
    private static final Footage SHELF = Footage.shelf(7.8, 9.8);
    private static final Place CAR_PARK = Place.named("Car park");
    private static final Place CORRIDOR = Place.named("Corridor");
    private static final Place CROSSING = Place.named("Crossing");
    private static final Place DOCK = Place.named("Loading dock");
    private static final Place FORECOURT = Place.named("Forecourt");
    private static final Place HARBOUR = Place.named("Harbour");
    private static final Place LOBBY = Place.named("Lobby");
    private static final Place OFFICE = Place.named("Office");
    private static final Place PERIMETER = Place.named("Perimeter");
    private static final Place PLATFORM = Place.named("Platform");
    private static final Place WAREHOUSE = Place.named("Warehouse");

    private record Three(Scene first, Scene second, Scene heldOut) {}

    private Scenes() {}

    public static List<Scene> development() {
        return all().flatMap(three -> Stream.of(three.first(), three.second())).toList();
    }

    public static List<Scene> heldOut() {
        return all().map(Three::heldOut).toList();
    }

    private static Stream<Three> all() {
        return Stream.of(calm(), activity(), likeTampering(), tampering()).flatMap(List::stream);
    }

    private static List<Three> calm() {
        return List.of(
                new Three(
                        new Scene("clock-room", 10, ROOM).with(Clock.LARGE),
                        new Scene("clock-lobby", 25, LOBBY).with(Clock.MILLISECONDS),
                        new Scene("clock-road", 25, ROAD).with(Clock.LARGE)),
                new Three(
                        new Scene("noise-perimeter", 10, PERIMETER).noise(14),
                        new Scene("noise-room", 25, ROOM, dim(.25)).noise(12),
                        new Scene("noise-forecourt", 10, FORECOURT).noise(16)),
                new Three(
                        new Scene("grain-road", 10, ROAD, dim(.4)).noise(18).with(Compression.GENEROUS),
                        new Scene("grain-dock", 10, DOCK.in(INFRARED)).noise(22).with(Compression.GENEROUS),
                        new Scene("grain-shelf", 10, SHELF, dim(.3)).noise(20).with(Compression.GENEROUS)),
                new Three(
                        new Scene("pulse-car-park", 10, CAR_PARK).noise(5).with(Compression.STARVED),
                        new Scene("pulse-road", 25, ROAD).noise(6).with(Compression.STARVED),
                        new Scene("pulse-room", 10, ROOM, dim(.6)).noise(7).with(Compression.STARVED)),
                new Three(
                        new Scene("lights-room", 10, ROOM, lamp(.3, .3, 20, 32), exposure(20, 1.4)),
                        new Scene("lights-office", 25, OFFICE.in(DIM), change(20, 20.1, OFFICE), exposure(20, 1.5)),
                        new Scene("lights-shelf", 25, SHELF, lamp(.7, .2, 20, 30), exposure(30, .6))),
                new Three(
                        new Scene("clouds-road", 10, ROAD, clouds(1, .4, 45)),
                        new Scene(
                                "clouds-crossing",
                                25,
                                CROSSING,
                                change(20, 24, CROSSING.in(OVERCAST)),
                                clouds(2, .25, 25)),
                        new Scene("clouds-car-park", 10, CAR_PARK, clouds(3, .4, 60))),
                new Three(
                        new Scene("infrared-room", 10, ROOM, dim(.4), change(20, 20.1, infrared()), exposure(20, 2))
                                .noise(6),
                        new Scene(
                                        "infrared-dock",
                                        25,
                                        DOCK.in(DUSK),
                                        change(20, 20.1, DOCK.in(INFRARED)),
                                        exposure(20, .2))
                                .noise(5),
                        new Scene(
                                        "infrared-crossing",
                                        10,
                                        CROSSING.in(NIGHT),
                                        change(20, 20.1, infrared()),
                                        exposure(20, 1.8))
                                .noise(7)),
                new Three(
                        new Scene("hedge-road", 10, ROAD, hedge(380, 120, 680, 400, 7)),
                        new Scene("hedge-car-park", 25, CAR_PARK, hedge(-40, 200, 330, 400, 5)),
                        new Scene("hedge-dock", 25, DOCK, hedge(-40, 40, 220, 330, 8))),
                new Three(
                        new Scene("rain-perimeter", 10, PERIMETER, rain(160, .55, -4)).noise(6),
                        new Scene("rain-road", 25, ROAD, rain(420, .35, 18)),
                        new Scene("rain-forecourt", 10, FORECOURT, rain(300, .45, 16)).noise(5)),
                new Three(
                        new Scene("shake-car-park", 10, CAR_PARK, shake(6, -1)),
                        new Scene("shake-room", 25, ROOM, shake(3, 20)),
                        new Scene("shake-platform", 10, PLATFORM, shake(5, 20))));
    }

    private static List<Three> activity() {
        return List.of(
                new Three(
                        walk("small-road", 10, ROAD, new Walker(26, 60, 0, 200, 0, NEVER)),
                        walk("small-crossing", 25, CROSSING, new Walker(26, 170, 300, 250, 10, NEVER)),
                        walk("small-room", 25, ROOM, new Walker(26, 50, 640, 290, 180, NEVER))),
                new Three(
                        walk("small-dock", 10, DOCK, new Walker(26, 50, 200, 290, 50, NEVER))
                                .with(Compression.H265),
                        walk("small-shelf", 25, SHELF, new Walker(26, 80, 440, 150, 180, NEVER)),
                        walk("small-platform", 10, PLATFORM, new Walker(26, 50, 250, 280, 20, NEVER))
                                .with(Compression.H265)),
                new Three(
                        walk("night-room", 10, ROOM, new Walker(60, 60, 0, 190, 0, NEVER), dim(.25))
                                .noise(12),
                        walk("night-perimeter", 25, PERIMETER, new Walker(44, 150, 120, 300, 0, NEVER))
                                .noise(14),
                        walk("night-road", 25, ROAD, new Walker(50, 210, 640, 220, 180, NEVER), dim(.3))
                                .noise(13)),
                new Three(
                        walk(
                                "hedge-walker",
                                10,
                                ROAD,
                                new Walker(34, 50, 370, 230, 180, NEVER),
                                hedge(380, 120, 680, 400, 7)),
                        walk("rain-walker", 10, CROSSING, new Walker(36, 180, 260, 270, 0, NEVER), rain(350, .4, -4)),
                        walk("shake-walker", 10, DOCK, new Walker(40, 45, 180, 310, 0, NEVER), shake(4, -1))),
                new Three(
                        walk("lights-walker", 10, ROOM, new Walker(40, 60, 0, 170, 0, NEVER), lamp(.3, .3, 17, NEVER)),
                        walk("grain-walker", 10, ROAD, new Walker(48, 220, 0, 250, 0, NEVER), dim(.35))
                                .noise(18)
                                .with(Compression.GENEROUS),
                        walk(
                                "storm-walker",
                                25,
                                ROAD,
                                new Walker(36, 45, 230, 200, 0, NEVER),
                                hedge(-40, 90, 220, 400, 6),
                                rain(300, .35, -4))),
                new Three(
                        new Scene("stops-lobby", 10, LOBBY, new Walker(70, 50, 0, 320, 0, 5))
                                .lasting(70)
                                .answer(ACTIVITY, 20, 25)
                                .answer(EITHER, 25, 55),
                        walk("clouds-walker", 10, ROAD, new Walker(30, 190, 100, 150, 20, NEVER), clouds(4, .35, 40)),
                        new Scene("stops-room", 10, ROOM, new Walker(60, 60, 640, 170, 180, 4))
                                .lasting(70)
                                .answer(ACTIVITY, 20, 24)
                                .answer(EITHER, 24, 54)),
                new Three(
                        new Scene("person-first", 10, Footage.room(.5, 4.5).playingUntil(24.5))
                                .answer(ACTIVITY, 21.5, 23.5)
                                .answer(ACTIVITY, 33.7, 35)
                                .answer(EITHER, 21, 40),
                        new Scene("person-night", 25, Footage.room(46, 48.5).playingUntil(56.5), dim(.25))
                                .lasting(28)
                                .noise(12)
                                .answer(ACTIVITY, 21.7, 24)
                                .answer(EITHER, 21, 28),
                        new Scene("person-fifth", 10, Footage.room(88, 90.5).playingUntil(110.5))
                                .answer(ACTIVITY, 21.6, 24)
                                .answer(EITHER, 21, 40)),
                new Three(
                        new Scene("cars-first", 25, Footage.road(.5, 3).playingUntil(21))
                                .lasting(38)
                                .answer(ACTIVITY, 21.3, 25.4)
                                .answer(ACTIVITY, 31.4, 36)
                                .answer(EITHER, 21, 21.3)
                                .answer(EITHER, 31, 31.4),
                        new Scene("hand-first", 10, SHELF.playingUntil(19.8))
                                .lasting(30)
                                .answer(ACTIVITY, 21.3, 23.5)
                                .answer(ACTIVITY, 26.1, 27.8)
                                .answer(EITHER),
                        new Scene("cars-last", 25, Footage.road(20, 24).playingUntil(30))
                                .lasting(26)
                                .answer(ACTIVITY, 21.2, 23.7)
                                .answer(EITHER, 20.9, 21.2)));
    }

    private static List<Three> likeTampering() {
        return List.of(
                new Three(
                        new Scene(
                                        "nightfall-car-park",
                                        10,
                                        CAR_PARK,
                                        change(15, 50, CAR_PARK.in(NIGHT)),
                                        change(30, 50, new Sensor(9)))
                                .lasting(65),
                        new Scene("nightfall-room", 10, ROOM, change(15, 45, dim(.12)), change(25, 45, new Sensor(8)))
                                .lasting(60),
                        new Scene(
                                        "nightfall-harbour",
                                        10,
                                        HARBOUR,
                                        change(15, 45, HARBOUR.in(NIGHT)),
                                        change(25, 45, new Sensor(10)))
                                .lasting(60)),
                new Three(
                        new Scene(
                                "lights-off-corridor",
                                10,
                                CORRIDOR,
                                change(20, 20.1, dim(.15)),
                                change(20, 22, new Sensor(6))),
                        new Scene("fog-crossing", 10, CROSSING, change(10, 55, fog(.75))).lasting(65),
                        new Scene(
                                "lights-off-room",
                                10,
                                ROOM,
                                change(20, 20.1, dim(.13)),
                                change(20, 22, new Sensor(7)))),
                new Three(
                        new Scene("lorry-dock", 10, DOCK, new Lorry(190, 0, 7)).answer(ACTIVITY, 20, 27),
                        new Scene("lorry-road", 25, ROAD, new Lorry(60, 30, 4)).answer(ACTIVITY, 20, 24),
                        new Scene("lorry-crossing", 25, CROSSING, new Lorry(150, 0, 6)).answer(ACTIVITY, 20, 26)),
                new Three(
                        new Scene("busy-platform", 10, PLATFORM.withTraffic())
                                .answer(EITHER, 0, 40)
                                .answer(ACTIVITY),
                        new Scene("busy-room", 10, Footage.room(49.5, 69)).answer(EITHER, 0, 40),
                        new Scene("busy-lobby", 10, LOBBY.withTraffic())
                                .answer(EITHER, 0, 40)
                                .answer(ACTIVITY)),
                new Three(
                        new Scene("steered-car-park", 10, CAR_PARK, turn(1.5, 200, 40, 0, 20, 23))
                                .lasting(45)
                                .answer(STEERED, 20, 23),
                        new Scene("stream-room", 10, ROOM, change(19.95, 20, zoom(1.1)), defocus(1, 19.95, 20))
                                .answer(STREAM_CHANGED, 20, 20),
                        new Scene("steered-room", 10, ROOM, turn(1.6, -220, 60, 0, 20, 22))
                                .lasting(45)
                                .answer(STEERED, 20, 22)));
    }

    private static List<Three> tampering() {
        return List.of(
                new Three(
                        new Scene("spray-room", 10, ROOM, spray(35, 20)).answer(COVERED),
                        new Scene("spray-car-park", 25, CAR_PARK, spray(170, 20))
                                .with(Clock.LARGE)
                                .answer(COVERED),
                        new Scene("spray-road", 25, ROAD, spray(60, 20)).answer(COVERED)),
                new Three(
                        new Scene("hand-lobby", 10, LOBBY, cover(45, 8, 1.1, 20, 38))
                                .lasting(55)
                                .noise(5)
                                .answer(COVERED, 20, 38.7),
                        new Scene("bag-shelf", 25, SHELF, cover(150, 16, 1.1, 20, NEVER))
                                .with(Clock.NONE)
                                .answer(COVERED),
                        new Scene("bag-perimeter", 10, PERIMETER, cover(190, 12, 1.1, 20, 38))
                                .lasting(55)
                                .noise(8)
                                .answer(COVERED, 20, 38.7)),
                new Three(
                        new Scene("half-crossing", 10, CROSSING, cover(40, 5, .6, 20, NEVER)).answer(COVERED),
                        new Scene("torch-forecourt", 10, FORECOURT, change(20, 20.5, torch()))
                                .noise(5)
                                .answer(COVERED),
                        new Scene("most-room", 10, ROOM, cover(70, 8, .75, 20, NEVER))
                                .with(Compression.H265)
                                .answer(COVERED)),
                new Three(
                        new Scene("blur-room", 10, ROOM, defocus(9, 20, 21)).answer(BLURRED),
                        new Scene("blur-warehouse", 25, WAREHOUSE, defocus(6, 20, 20.5))
                                .with(Clock.LARGE)
                                .answer(BLURRED),
                        new Scene("blur-shelf", 25, SHELF, defocus(10, 20, 21)).answer(BLURRED)),
                new Three(
                        new Scene("slow-blur-car-park", 10, CAR_PARK, defocus(9, 20, 28)).answer(BLURRED),
                        new Scene("blur-road", 10, ROAD, defocus(12, 20, 21))
                                .with(Clock.NONE)
                                .answer(BLURRED),
                        new Scene("slow-blur-perimeter", 10, PERIMETER, defocus(8, 20, 26))
                                .noise(8)
                                .answer(BLURRED)),
                new Three(
                        new Scene("turn-room", 10, ROOM, turn(1.5, 200, 0, 0, 20, 21)).answer(MOVED),
                        new Scene("turn-crossing", 25, CROSSING, change(20, 20.4, CROSSING.panned(40))).answer(MOVED),
                        new Scene("turn-office", 25, OFFICE, change(20, 20.4, OFFICE.panned(-25))).answer(MOVED)),
                new Three(
                        new Scene("nudge-warehouse", 10, WAREHOUSE, change(20, 20.3, WAREHOUSE.panned(7)))
                                .answer(MOVED),
                        new Scene("twist-shelf", 10, SHELF, turn(1.4, 0, 50, 15, 20, 22))
                                .with(Compression.H265)
                                .answer(MOVED),
                        new Scene("tilt-room", 10, ROOM, turn(1.3, 20, 60, 0, 20, 21)).answer(MOVED)),
                new Three(
                        new Scene("night-turn-perimeter", 10, PERIMETER, change(20, 20.4, PERIMETER.panned(-30)))
                                .noise(12)
                                .answer(MOVED),
                        new Scene(
                                        "windy-blur-dock",
                                        10,
                                        DOCK,
                                        hedge(400, 200, 680, 400, 6),
                                        shake(3, -1),
                                        defocus(8, 20, 21))
                                .answer(BLURRED),
                        new Scene("night-spray-room", 10, ROOM, spray(60, 20), dim(.3))
                                .noise(10)
                                .answer(COVERED)),
                new Three(
                        new Scene(
                                        "off-turned-dock",
                                        10,
                                        DOCK,
                                        change(30, 30.5, DOCK.in(OVERCAST).panned(25)))
                                .lasting(70)
                                .answer(WALL_OFF, 30, 31)
                                .answer(MOVED, 31, 70),
                        new Scene(
                                        "off-night-crossing",
                                        10,
                                        CROSSING,
                                        change(30, 30.5, CROSSING.in(NIGHT)),
                                        change(30, 30.5, new Sensor(7)))
                                .lasting(70)
                                .answer(WALL_OFF, 30, 31),
                        new Scene(
                                        "off-turned-room",
                                        10,
                                        ROOM,
                                        turn(1.5, -180, 40, 0, 30, 30.5),
                                        change(30, 30.5, dim(.6)))
                                .lasting(70)
                                .answer(WALL_OFF, 30, 31)
                                .answer(MOVED, 31, 70)));
    }

    private static Scene walk(String name, int fps, Layer... layers) {
        // A walker's front shows a little before the middle does.
        return new Scene(name, fps, layers).lasting(26).answer(EITHER, 19.5, 20).answer(ACTIVITY);
    }
}
