package dev.camwall.simulator.scene;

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

/** A train that runs through a station without stopping. */
final class Platform {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Platform", 4, Atmosphere.OVERCAST, v(-2.2, 3.9, 0), v(.2, 1.5, 12), 62, Platform::set, Platform::action);

    private Platform() {}

    private static void set(ModelSpace place) {
        Random random = new Random(10);
        place.floor(-80, -5, 80, 400, 0, Outdoors.GRASS);
        place.floor(0, -5, 10, 400, .01, worn(0x6c645c, .6));
        place.box(-7, 0, -5, 1.4, .9, 70, Outdoors.PAVING);
        place.floor(.5, -5, .7, 70, .91, Outdoors.YELLOW_PAINT);
        place.floor(1.2, -5, 1.4, 70, .91, Outdoors.ROAD_PAINT);
        place.wall(-6, -5, -6, 70, .9, 5, worn(0x94604c, .3).tiled(.5, .2));
        place.box(-7, 4.8, -5, .2, 5, 56, plain(0xb8bcbc).tiled(.4, 0));
        for (double x : new double[] {3, 7}) {
            place.box(x - .76, .1, -5, x - .68, .22, 300, plain(0x989490));
            place.box(x + .68, .1, -5, x + .76, .22, 300, plain(0x989490));
            for (int sleeper = 0; sleeper < 90; sleeper++) {
                place.box(x - 1.2, 0, sleeper * .7, x + 1.2, .1, sleeper * .7 + .25, plain(0x8c8880));
            }
        }
        for (int bay = 0; bay < 8; bay++) {
            ModelSpace post = place.at(-3.9, .9, 8 + bay * 6.5, 0);
            post.rod(v(0, 0, 0), v(0, 3.9, 0), .1, plain(0x305860));
            post.rod(v(0, 3, 0), v(2.2, 3.9, 0), .05, plain(0x305860));
            post.lamp(1, 3, 3, 0xfff4dc, .9, 2.6);
            post.box(-1.9, .4, 1.5, -1.4, .47, 3.5, Indoors.WOOD);
            post.box(-1.85, 0, 1.7, -1.5, .4, 3.3, Indoors.DARK);
            post.box(-1.95, .55, 1.5, -1.9, .9, 3.5, Indoors.WOOD);
            post.at(-1.65, 0, 2.5, 0).footing(.25, 1, .25);
            post.wall(-2.08, 4.2, -2.08, 5.4, .9, 2.5, worn(bay % 2 == 0 ? 0x5888b0 : 0xc8a060, .9));
            Outdoors.tree(place.at(13 + random.nextDouble(3), 0, 20 + bay * 9.0, 0), random.nextDouble(7, 10), random);
        }
    }

    private static void action(ModelSpace place, double time) {
        Motion.convoy(place, v(7, .2, 280), v(7, .2, 0), 20, 3 * time, (car, metres) -> Vehicles.carriage(car));
        Person.CAMEL.talk(place.at(-1.2, .9, 9.5, 120), time);
        Person.RED.talk(place.at(-.4, .9, 9, -60), time + .5);
        Person.SUIT.talk(place.at(-2.4, .9, 17, 90), time + .2);
    }
}
