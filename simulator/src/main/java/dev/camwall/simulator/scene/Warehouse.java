package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.prop.Goods;
import dev.camwall.simulator.prop.Indoors;
import dev.camwall.simulator.prop.Motion;
import dev.camwall.simulator.prop.Outdoors;
import dev.camwall.simulator.prop.Person;
import dev.camwall.simulator.prop.Vehicles;
import java.util.Random;

/** An aisle of pallet racks, with a forklift at work. */
final class Warehouse {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Warehouse", 6, Atmosphere.INDOORS, v(.9, 4.4, 0), v(-.2, 1.3, 11), 68, Warehouse::set, Warehouse::action);

    private Warehouse() {}

    private static void set(ModelSpace place) {
        Random random = new Random(7);
        Indoors.room(
                place,
                12,
                8,
                28,
                worn(0x8c8c88, .25).tiled(4, 4).polished(.16),
                worn(0x8c949c, .1).tiled(.5, 0));
        place.wall(-1.8, 27.9, 1.8, 27.9, 0, 4, plain(0x40608c).tiled(0, .4));
        for (int side = -1; side <= 1; side += 2) {
            place.floor(side * 2.1, 0, side * 2.22, 21, .01, Outdoors.YELLOW_PAINT);
            place.at(side * 3.4, 0, 11, 0).footing(.8, 10, .5);
            rack(place.at(side * 3.3, 0, 2, 0), random);
            rack(place.at(side * 6.4, 0, 2, 0), random);
        }
        for (int light = 0; light < 4; light++) {
            place.lamp(0, 6, 5 + light * 6.5, 0xfff0d8, 1.3, 4);
        }
    }

    private static void rack(ModelSpace rack, Random random) {
        for (int bay = 0; bay <= 7; bay++) {
            double z = bay * 2.7;
            for (double x : new double[] {-.62, .54}) {
                rack.box(x, 0, z - .05, x + .09, 6.8, z + .05, plain(0x2c5088));
                for (int level = 1; level < 4 && bay < 7; level++) {
                    rack.box(x, level * 1.7 - .13, z, x + .08, level * 1.7, z + 2.7, plain(0xc86828));
                }
            }
            for (int slot = 0; slot < 8 && bay < 7; slot++) {
                int level = slot / 2;
                if (random.nextInt(7) > 0) {
                    Goods.pallet(rack.at(0, level * 1.7, z + .72 + slot % 2 * 1.26, 0), random);
                }
            }
        }
    }

    private static void action(ModelSpace place, double time) {
        double swing = Motion.wave(time + .05);
        Vehicles.forklift(place.at(-.7 + .25 * swing, 0, 12 - 2.4 * swing, 174), 8 * time);
        Person.WORKER.talk(place.at(1.75, 0, 8.5, 80), time);
        Person.MARSHAL.walk(place, v(5, 0, 23), v(-5, 0, 23), 1, time + .5);
    }
}
