package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.prop.Motion;
import dev.camwall.simulator.prop.Outdoors;
import dev.camwall.simulator.prop.Person;
import dev.camwall.simulator.prop.Vehicles;
import java.util.Random;

/** A shopping street with a zebra crossing. */
final class Crossing {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Crossing", 8, Atmosphere.DAY, v(-7, 7, -9), v(1, .6, 5), 62, Crossing::set, Crossing::action);

    private Crossing() {}

    private static void set(ModelSpace place) {
        Random random = new Random(5);
        place.floor(-60, -20, 90, 60, 0, Outdoors.ASPHALT);
        place.box(-60, 0, 7, 90, .12, 30, Outdoors.PAVING);
        place.box(-60, 0, -12, 90, .12, -1, Outdoors.PAVING);
        for (int stripe = 0; stripe < 8; stripe++) {
            place.floor(-1.6, stripe - .75, 1.6, stripe - .25, .01, Outdoors.ROAD_PAINT);
            place.floor(4 + stripe * 5, 2.94, 6.4 + stripe * 5, 3.06, .01, Outdoors.ROAD_PAINT);
            place.floor(-4 - stripe * 5, 2.94, -6.4 - stripe * 5, 3.06, .01, Outdoors.ROAD_PAINT);
        }
        int[] walls = {0x94604c, 0xb8ac94, 0x7c848c, 0x9c7458, 0xb4a488};
        int[] awnings = {0x3c5c50, 0x8c3834, 0x34486c, 0xb89848, 0x3c5c50};
        for (int house = 0; house < walls.length; house++) {
            ModelSpace front = place.at(house * 10.4 - 14, 0, 11, 0);
            Outdoors.building(front, 4, 3, walls[house], random);
            front.taper(
                    v(2.7, 2.5, -1.2),
                    v(7.7, 3, 0),
                    0,
                    1.1,
                    0,
                    plain(awnings[house]).tiled(.4, 0));
        }
        for (double x : new double[] {-6.5, 9, 21}) {
            Outdoors.tree(place.at(x, .12, 7.9, 0), 4.6, random);
        }
        for (ModelSpace pole : new ModelSpace[] {place.at(-2.2, 0, 7.4, 0), place.at(2.2, 0, -1.4, 0)}) {
            pole.rod(v(0, 0, 0), v(0, 2.7, 0), .055, Outdoors.IRON);
            pole.ball(0, 2.8, 0, .17, plain(0xe8a030));
        }
        Outdoors.lampPost(place.at(4, 0, 7.4, 180), 5.5);
    }

    private static void action(ModelSpace place, double time) {
        // The cars pass while the crossing is clear.
        Motion.convoy(
                place, v(-22, 0, 1), v(48, 0, 1), 1, time + .59, (car, metres) -> Vehicles.car(car, 0xc8ccd0, true));
        Motion.convoy(
                place, v(45, 0, 5), v(-25, 0, 5), 1, time + .04, (car, metres) -> Vehicles.car(car, 0xd8b040, false));
        Person.RED.walk(place, v(0, .06, 11.6), v(0, .06, -11.6), 2, time + .55);
        Person.SUIT.walk(place, v(-13, .12, 9.4), v(32, .12, 9.4), 4, time + .4);
        Person.GREEN.talk(place.at(5.2, .12, 10.3, 100), time);
        Person.SHIRT.talk(place.at(6.2, .12, 10.2, -100), time + .5);
        double flash = .45 + .3 * Motion.wave(6 * time);
        place.glow(-2.2, 2.8, 7.4, flash, 0xffa030);
        place.glow(2.2, 2.8, -1.4, flash, 0xffa030);
    }
}
