package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Material.lit;
import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.Material;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.prop.Goods;
import dev.camwall.simulator.prop.Indoors;
import dev.camwall.simulator.prop.Motion;
import dev.camwall.simulator.prop.Outdoors;
import dev.camwall.simulator.prop.Vehicles;
import java.util.Random;

/** A container quay across the water, in the last of the sun. */
final class Harbour {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Harbour", 8, Atmosphere.DUSK, v(-6, 9, -16), v(2, 4, 30), 58, Harbour::set, Harbour::action);

    private Harbour() {}

    private static void set(ModelSpace place) {
        Random random = new Random(3);
        place.floor(-900, -30, 900, 1500, 0, worn(0x24485c, .35).polished(.45));
        place.box(-14, 0, 46, 120, 1.6, 90, worn(0x8c8880, .3).tiled(4, 0));
        for (int pile = 0; pile < 24; pile++) {
            Goods.containers(
                    place.at(-8 + pile % 12 * 6.4, 1.6, pile < 12 ? 55 : 60, 0),
                    1 + random.nextInt(pile < 12 ? 2 : 4),
                    random);
            place.box(-13 + pile * 4.0, .3, 45.7, -12.4 + pile * 4.0, 1.4, 46, Indoors.DARK);
        }
        crane(place.at(2, 1.6, 49, 0));
        crane(place.at(26, 1.6, 49, 0));
        for (int post = 0; post < 3; post++) {
            Outdoors.litLampPost(place.at(-11 + post * 25.0, 1.6, 48, 180), 8, 0xffd090);
        }
        for (int hill = 0; hill < 9; hill++) {
            place.at(hill * 70.0 - 260, 0, 520, hill * 31.0)
                    .rod(v(0, 0, 0), v(0, random.nextDouble(10, 26), 0), 110, 14, plain(0x384458));
        }
        place.box(-12, .7, -4, -9, .9, 16, Indoors.WOOD.tiled(0, .3));
        for (int pile = 0; pile < 10; pile++) {
            double z = pile * 2.0 - (pile % 2) * 2.0 - .2;
            place.rod(v(-12 + pile % 2 * 3.0, 0, z), v(-12 + pile % 2 * 3.0, 1.6, z), .16, plain(0x4c4038));
        }
        place.lamp(-6, 8, 4, 0xffe0b8, 1.5, 9);
    }

    private static void crane(ModelSpace crane) {
        Material steel = plain(0xb85840);
        for (int side = -1; side <= 1; side += 2) {
            crane.box(side * 3 - .3, 0, -2, side * 3 + .3, 13, -1.4, steel);
            crane.box(side * 3 - .3, 0, 3, side * 3 + .3, 13, 3.6, steel);
            crane.rod(v(side * 3, 6, -1.7), v(-side * 3, 12.4, -1.7), .14, steel);
            crane.rod(v(side * 3, 13, -1.7), v(0, 18, 0), .18, steel);
        }
        crane.box(-3.3, 12.4, -2, 3.3, 13.2, 3.6, steel);
        crane.box(-3, 5.7, -2, 3, 6.2, -1.4, steel);
        crane.box(-.6, 13.2, -13, .6, 14, 9, steel);
        crane.rod(v(0, 18, 0), v(0, 14, -12), .08, steel);
    }

    private static void action(ModelSpace place, double time) {
        Vehicles.boat(place.at(-6.9, .07 * Motion.wave(2 * time) - .08, 10, 2 * Motion.wave(time)), 0x2c5078);
        Motion.convoy(place, v(38, 0, 22), v(-42, 0, 22), 2, time + .6, (boat, metres) -> {
            Vehicles.boat(boat.at(0, .05 * Motion.wave(4 * time) - .05, 0, 0), 0xa83c30);
            for (int ripple = 0; ripple < 12; ripple++) {
                double age = (ripple + 12 * time % 1) / 12;
                double reach = .5 * (1 - age) + .01;
                for (int side = -1; side <= 1; side += 2) {
                    boat.at(side * (.7 + 2.4 * age), 0, -2.5 - 11 * age, -side * 12)
                            .floor(-reach / 2, -reach, reach / 2, reach, .02, lit(0xb0a8ac));
                }
            }
        });
        double hook = 8 + 2 * Motion.wave(time);
        place.box(-1, hook - 2.5, 39, 5, hook, 41.4, plain(0x4878a8));
        place.rod(v(0, hook, 40), v(1.7, 15, 40), .05, Indoors.DARK);
        place.rod(v(4, hook, 40), v(2.3, 15, 40), .05, Indoors.DARK);
        ModelSpace buoy = place.at(8, .1 * Motion.wave(3 * time) - .1, 8, 0);
        buoy.footing(.5, .5, .5);
        buoy.rod(v(0, 0, 0), v(0, .4, 0), .55, plain(0x388860));
        buoy.rod(v(0, .4, 0), v(.1 * Motion.wave(2 * time), 1.7, 0), .35, .08, plain(0x388860));
        buoy.glow(0, 1.8, 0, .4 + .3 * Motion.wave(4 * time), 0x60ff98);
    }
}
