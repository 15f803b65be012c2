package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Material.lit;
import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.prop.Indoors;
import dev.camwall.simulator.prop.Person;
import java.util.Random;

/** A reception hall with a polished floor and a wall of windows. */
final class Lobby {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Lobby", 8, Atmosphere.INDOORS, v(3.6, 3.5, 0), v(-.6, .7, 8), 72, Lobby::set, Lobby::action);

    private Lobby() {}

    private static void set(ModelSpace place) {
        Random random = new Random(2);
        Indoors.room(place, 6, 4.6, 12, worn(0xb4ac9c, .16).tiled(1.2, 1.2).polished(.24), Indoors.PLASTER);
        Indoors.windows(place.at(-5.95, 0, 11.6, 90), 9, .15, 3.8);
        place.lamp(-5, 2.4, 4.5, 0xdce8ff, 1.1, 4);
        place.lamp(-5, 2.4, 9, 0xdce8ff, 1.1, 4);
        place.wall(-3.6, 11.95, 1.6, 11.95, 0, 4.6, Indoors.WOOD.tiled(.22, 0));
        for (int spot = 0; spot < 3; spot++) {
            place.lamp(spot * 1.7 - 2.7, 3, 11.3, 0xffdca8, 1.6, 1.3);
        }
        place.at(-1, 0, 9.8, 0).footing(1.9, .5, .4);
        place.box(-2.8, 0, 9.4, .8, 1.05, 10.2, plain(0xdcd8d0));
        place.box(-2.9, 1.05, 9.3, .9, 1.11, 10.2, Indoors.DARK);
        place.wall(-2.8, 9.39, .8, 9.39, .08, .13, lit(0xf8d8a0));
        Indoors.monitor(place.at(-2, 1.05, 10, 0));
        for (double x : new double[] {2.9, 4.8}) {
            place.box(x - .72, 0, 11.9, x + .72, 2.45, 12, Indoors.DARK);
            place.wall(x - .6, 11.88, x - .01, 11.88, 0, 2.3, worn(0xb0b4b8, .25));
            place.wall(x + .01, 11.88, x + .6, 11.88, 0, 2.3, worn(0xb0b4b8, .25));
            place.wall(x - .12, 11.9, x + .12, 11.9, 2.55, 2.66, lit(0xe8a040));
        }
        place.floor(-5.3, 4.4, -2.3, 8, .01, worn(0x5c6068, .2));
        Indoors.sofa(place.at(-4.8, 0, 6, 90), 0x38585c);
        Indoors.sofa(place.at(-3.5, 0, 7.7, 180), 0x38585c);
        place.rod(v(-3.3, .36, 6), v(-3.3, .4, 6), .55, Indoors.WOOD);
        place.rod(v(-3.3, 0, 6), v(-3.3, .36, 6), .2, .05, Indoors.DARK);
        Indoors.plant(place.at(-5.1, 0, 11.1, 0), random);
        Indoors.plant(place.at(1.7, 0, 11.3, 0), random);
        Indoors.plant(place.at(-5.2, 0, 4.1, 0), random);
    }

    private static void action(ModelSpace place, double time) {
        Person.SHIRT.talk(place.at(-.9, 0, 10.8, 180), time);
        Person.RED.talk(place.at(-.5, 0, 8.8, -10), time + .4);
        visit(place, time + .42);
        Person.CAMEL.walk(place, v(3.4, 0, 1.2), v(4.8, 0, 13), 1, time + .62);
    }

    /** Out of a lift, and on past the camera. */
    static void visit(ModelSpace place, double time) {
        Person.SUIT.walk(place, v(2.9, 0, 13), v(-1.6, 0, -.2), 1, time);
    }
}
