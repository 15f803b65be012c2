package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Material.lit;
import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.prop.Indoors;
import dev.camwall.simulator.prop.Motion;
import dev.camwall.simulator.prop.Outdoors;
import dev.camwall.simulator.prop.Person;
import dev.camwall.simulator.prop.Vehicles;
import java.util.Random;

/** A filling station at night. */
final class Forecourt {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Forecourt", 8, Atmosphere.NIGHT, v(-10, 3.9, -7), v(0, 1.4, 6), 64, Forecourt::set, Forecourt::action);

    private Forecourt() {}

    private static void set(ModelSpace place) {
        Random random = new Random(13);
        place.floor(-80, -20, 120, 120, 0, worn(0x74767a, .25).tiled(4, 4).polished(.18));
        place.box(-6, 4.7, 1, 8, 5.4, 10, plain(0xd8d8d4));
        place.box(-6.05, 4.9, .95, 8.05, 5.2, 10.05, lit(0x2c9868));
        for (double x : new double[] {-3, 4}) {
            ModelSpace island = place.at(x, 0, 5.5, 0);
            island.footing(.6, 2.6, .3);
            island.box(-.6, 0, -2.6, .6, .15, 2.6, plain(0xb0aca4));
            island.box(-.18, 0, -.18, .18, 4.7, .18, plain(0xd8d8d4));
            for (int end = -1; end <= 1; end += 2) {
                ModelSpace pump = island.at(0, .15, end * 1.3, 0);
                pump.box(-.25, 0, -.45, .25, 1.6, .45, plain(0xd8d8d4));
                pump.box(-.27, 1.6, -.47, .27, 1.9, .47, plain(0x2c8860));
                pump.wall(-.26, -.3, -.26, .3, 1.1, 1.45, lit(0x80a8b8));
                pump.rod(v(-.28, 1, -.38), v(-.33, .25, -.3), .03, Indoors.DARK);
                Outdoors.bollard(island.at(0, .1, end * 2.35, 0));
                Indoors.ceilingLight(island.at(0, 4.7, end * 2.6, 0), 0xf0f8ff, 2.4, 4);
                island.glow(0, 4.6, end * 2.6, 1.1, 0xa0a8b0);
            }
        }
        place.box(-4, 0, 15, 16, 3.8, 24, worn(0xb0a898, .1));
        place.box(-4.1, 3, 14.8, 16.1, 3.4, 24, lit(0x2c9868));
        Indoors.windows(place.at(-2, 0, 14.9, 0), 12, .4, 2.7);
        place.lamp(4, 2, 13.5, 0xfff0d0, 2, 4);
        Vehicles.car(place.at(-.9, 0, 5, 180), 0x9c3430, true);
        Vehicles.car(place.at(6.2, 0, 6, 0), 0xb8bcc0, false);
        Outdoors.litLampPost(place.at(-7, 0, 18, 180), 6, 0xffb868);
        for (int tree = 0; tree < 4; tree++) {
            Outdoors.tree(place.at(-11 + tree * 3.0, 0, 24 + tree * 2.0, 0), 7, random);
        }
    }

    private static void action(ModelSpace place, double time) {
        Motion.convoy(
                place,
                v(48, 0, 12),
                v(-20, 0, 12),
                1,
                time + .75,
                (car, metres) -> Vehicles.carWithLights(car, 0x3c5c88));
        Person.CAMEL.talk(place.at(-3.8, 0, 4, 80), time);
        Person.SUIT.pace(place.at(2, 0, 2.5, 20), 1.7, time);
    }
}
