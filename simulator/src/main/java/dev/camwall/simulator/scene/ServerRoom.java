package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Material.lit;
import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.Material;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.prop.Indoors;
import dev.camwall.simulator.prop.Motion;
import dev.camwall.simulator.prop.Person;
import java.util.Random;

/** A cold aisle between racks of blinking servers. */
final class ServerRoom {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Server room", 4, Atmosphere.DIM, v(-.4, 2.5, 0), v(.15, .95, 6), 70, ServerRoom::set, ServerRoom::action);

    private ServerRoom() {}

    private static void set(ModelSpace place) {
        Random random = new Random(6);
        Indoors.room(place, 4, 3, 13, worn(0xa8b0b8, .06).tiled(.6, .6).polished(.25), plain(0x98a4b0));
        place.floor(-.3, 0, .3, 10.5, .01, plain(0x707c88).tiled(.1, .1));
        Indoors.door(place.at(0, 0, 13, 180), plain(0x506478));
        place.box(-.2, 2.25, 12.9, .2, 2.42, 13, lit(0x48c080));
        for (int light = 0; light < 4; light++) {
            Indoors.ceilingLight(place.at(0, 3, 2.5 + light * 3.0, 0), 0xc8e0ff, 1.5, 2);
        }
        for (int side = -1; side <= 1; side += 2) {
            place.at(side * 1.8, 0, 5.8, 0).footing(.55, 4.6, .3);
            place.box(side * 1.7 - .15, 2.4, 0, side * 1.7 + .15, 2.48, 13, plain(0xc8a830));
            for (int index = 0; index < 12; index++) {
                ModelSpace rack = rack(place, side, index);
                rack.box(-.37, 0, -1, .37, 2.15, 0, plain(0x282c34));
                rack.wall(-.3, .01, .3, .01, 2.06, 2.08, lit(0x4890e8));
                for (int unit = 0; unit < 11; unit++) {
                    Material front =
                            plain(random.nextInt(4) == 0 ? 0x848c98 : 0x3c424c).tiled(.09, 0);
                    rack.box(-.3, .12 + unit * .17, 0, .3, .26 + unit * .17, .02, front);
                }
            }
        }
    }

    private static ModelSpace rack(ModelSpace place, int side, int index) {
        return place.at(side * 1.3, 0, 1.6 + index * .76, -side * 90);
    }

    private static void action(ModelSpace place, double time) {
        Random random = new Random(8);
        int[] colours = {0x50f080, 0x50f080, 0x58b0ff, 0x58b0ff, 0x50f080, 0xffb040};
        for (int light = 0; light < 260; light++) {
            ModelSpace rack = rack(place, light % 2 * 2 - 1, random.nextInt(12));
            double x = random.nextInt(4) * .06 + .06;
            double y = .18 + random.nextInt(11) * .17;
            int colour = colours[random.nextInt(colours.length)];
            if (Motion.wave(time * random.nextInt(8) + random.nextDouble()) > -.4) {
                rack.wall(x, .03, x + .03, .03, y, y + .018, lit(colour));
                rack.glow(x, y + .01, .05, .06, colour);
            }
        }
        Person.SHIRT.talk(place.at(.7, 0, 7, 80), time);
    }
}
