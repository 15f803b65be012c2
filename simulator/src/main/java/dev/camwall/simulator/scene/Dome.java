package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.prop.Motion;
import dev.camwall.simulator.prop.Outdoors;
import dev.camwall.simulator.prop.Person;
import dev.camwall.simulator.prop.Vehicles;
import dev.camwall.simulator.ptz.Preset;
import dev.camwall.simulator.ptz.Ptz;
import dev.camwall.simulator.ptz.PtzSpec;
import java.util.List;
import java.util.Random;

/** The car park and what lies around it, for a camera that turns. */
public final class Dome {
    private static final AnimatedScene SCENE =
            new AnimatedScene("Car park", 24, Atmosphere.DAY, v(0, 11, -16), v(0, 0, 9), 100, Dome::set, Dome::action);

    public static final PtzSpec PTZ = new PtzSpec(
            new ClipSpec(new Shot(SCENE, false), 1920, 1080),
            List.of(
                    new Preset("1", "Overview", Ptz.ZERO),
                    new Preset("2", "Offices", new Ptz(.6, .7, .1)),
                    new Preset("3", "West bays", new Ptz(-1, 0, 0)),
                    new Preset("4", "Near bays", new Ptz(0, -.6, .2))));

    private Dome() {}

    private static void set(ModelSpace place) {
        CarPark.SCENE.set().accept(place);
        Random random = new Random(5);
        place.floor(-900, -30, 900, 900, -.05, Outdoors.GRASS);
        Outdoors.building(place.at(-40, 0, 32, 0), 8, 3, 0xb8a890, random);
        Outdoors.building(place.at(10, 0, 42, 0), 10, 4, 0x9c6c58, random);
        Vehicles.lorry(place.at(-26, 0, 8.6, 90), 0xdcdcd8, 0x2c5c9c);
    }

    private static void action(ModelSpace place, double time) {
        Motion.convoy(
                place, v(-34, 0, 1.6), v(34, 0, 1.6), 2, time * 2, (car, metres) -> Vehicles.car(car, 0xa4b8cc, false));
        Motion.convoy(
                place, v(56, 0, 19), v(-56, 0, 19), 2, time * 3, (car, metres) -> Vehicles.car(car, 0xdcdcd8, true));
        Person.SHIRT.walk(place, v(34, 0, 5.4), v(-34, 0, 5.4), 3, time);
    }
}
