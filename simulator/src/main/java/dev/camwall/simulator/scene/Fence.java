package dev.camwall.simulator.scene;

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
import dev.camwall.simulator.prop.Person;
import dev.camwall.simulator.prop.Vehicles;
import java.util.Random;

/** A guard on the perimeter at night, in the camera's own infrared light. */
final class Fence {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Perimeter", 6, Atmosphere.INFRARED, v(-2.4, 3.6, 0), v(.6, .9, 10), 66, Fence::set, Fence::action);

    private static final Person GUARD = new Person(0xc8c8c8, 0x909090, 0xe0e0e0, 0x707070);

    private Fence() {}

    private static void set(ModelSpace place) {
        Random random = new Random(9);
        Material wire = plain(0xb4b4b4);
        place.floor(-80, -5, 80, 150, 0, worn(0x787878, .8));
        place.floor(-2, -5, 1, 90, .01, worn(0xa0a0a0, .25).tiled(1.5, 1.5));
        place.lamp(-1.6, 3.6, 3, 0xffffff, 2.6, 7.5);
        for (int post = 0; post < 20; post++) {
            double z = post * 2.8;
            place.rod(v(2, 0, z), v(2, 2.3, z), .05, wire);
            place.rod(v(2, 2.3, z), v(2.35, 2.75, z), .03, wire);
        }
        for (int strand = 0; strand < 4; strand++) {
            place.rod(
                    v(2 + strand * .11, 2.28 + strand * .15, 0),
                    v(2 + strand * .11, 2.28 + strand * .15, 54),
                    .012,
                    wire);
        }
        for (int link = 0; link < 190; link++) {
            double z = link * .26;
            place.rod(v(2, 0, z), v(2, 2.28, z + 2.28), .006, wire);
            place.rod(v(2, 2.28, z), v(2, 0, z + 2.28), .006, wire);
        }
        for (int tree = 0; tree < 7; tree++) {
            Outdoors.tree(place.at(7 + random.nextDouble(6), 0, 12 + tree * 5.0, 0), random.nextDouble(5, 8), random);
            Outdoors.foliage(place.at(4.5 + random.nextDouble(2), .3, 7 + tree * 3.7, 0), .8, 24, random);
        }
        place.box(-12, 0, 15, -3.8, 3.4, 26, worn(0x909090, .2).tiled(.35, 0));
        place.box(-12.2, 3.4, 14.8, -3.6, 3.6, 26.2, Outdoors.IRON);
        Indoors.door(place.at(-5.2, 0, 15, 180), plain(0x606060));
        place.glow(-5.2, 2.5, 14.8, .9, 0xffffff);
        place.lamp(-5.2, 2.4, 14.2, 0xffffff, 2, 2);
        Goods.pallet(place.at(-3.6, 0, 12.4, 20), random);
        Outdoors.litLampPost(place.at(1.5, 0, 30, -90), 5, 0xc0c0c0);
    }

    private static void action(ModelSpace place, double time) {
        GUARD.pace(place.at(-.4, 0, 9.5, 0), 2, time);
        Motion.convoy(
                place,
                v(-60, 0, 60),
                v(80, 0, 60),
                1,
                time + .3,
                (car, metres) -> Vehicles.carWithLights(car, 0x808080));
    }

    /** Out of the building, and on past the camera. */
    static void visit(ModelSpace place, double time) {
        GUARD.walk(place, v(-5.2, 0, 15.5), v(-2, 0, 1.5), 1, time);
    }
}
