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
import dev.camwall.simulator.prop.Person;
import java.util.Random;

/** A long office corridor, which people cross and walk along. */
final class Corridor {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Corridor", 8, Atmosphere.INDOORS, v(.55, 2.45, 0), v(-.1, 1.05, 8), 66, Corridor::set, Corridor::action);

    private Corridor() {}

    private static void set(ModelSpace place) {
        Indoors.room(place, 1.5, 2.9, 22, worn(0x7c8c90, .12).tiled(.6, .6).polished(.26), worn(0xc4c8c0, .05));
        Indoors.windows(place.at(-1.2, 0, 21.9, 0), 2, .6, 2.6);
        place.lamp(0, 1.6, 21, 0xdce8ff, 1.5, 2.5);
        for (int bay = 0; bay < 6; bay++) {
            double z = 3 + bay * 3.4;
            Indoors.ceilingLight(place.at(0, 2.9, z + 1, 0), 0xfff6e4, .9, 1.9);
            for (int side = -1; side <= 1; side += 2) {
                ModelSpace wall = place.at(side * 1.5, 0, z + side * .8 + 1, -side * 90);
                if (bay == 3 && side < 0) {
                    wall.wall(-.9, .05, .9, .05, 0, 2.2, plain(0x484844));
                } else {
                    Indoors.door(wall, worn(0xa87c50, .12));
                }
                wall.box(.95, .85, 0, 2.45, .95, .04, plain(0x48687c));
                if ((bay + side) % 3 == 1 || bay == 0) {
                    wall.box(1.25, 1.25, 0, 2.15, 1.9, .03, Indoors.DARK);
                    wall.wall(1.29, .035, 2.11, .035, 1.29, 1.86, worn(side < 0 ? 0x6890a8 : 0xc0a070, .9));
                }
            }
        }
        place.rod(v(1.38, .45, 6.5), v(1.38, .95, 6.5), .085, plain(0xb82c24));
        place.rod(v(1.38, .95, 6.5), v(1.38, 1.06, 6.5), .035, Indoors.DARK);
        place.box(-.25, 2.62, 9, .25, 2.82, 9.05, lit(0x48b070));
        Indoors.plant(place.at(1, 0, 20.8, 0), new Random(1));
    }

    private static void action(ModelSpace place, double time) {
        visit(place, (time + .55) % 1);
        Person.RED.talk(place.at(.95, 0, 11, -20), time);
        Person.SUIT.talk(place.at(.6, 0, 12, 160), time + .5);
    }

    /** Out of the side passage, and on past the camera. */
    static void visit(ModelSpace place, double part) {
        double turn = Motion.ramp(part, 0, .22);
        double heading = 180 - 75 * (1 - Motion.ramp(part, .04, .24));
        Person.SHIRT.stride(place.at(-2 + 1.5 * turn, 0, 13.5 - 13 * part, heading), 9 * part);
    }
}
