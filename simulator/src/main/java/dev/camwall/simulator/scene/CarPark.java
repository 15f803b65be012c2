package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.prop.Motion;
import dev.camwall.simulator.prop.Outdoors;
import dev.camwall.simulator.prop.Person;
import dev.camwall.simulator.prop.Vehicles;
import java.util.Random;

/** Rows of parked cars, seen from a high pole. */
final class CarPark {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Car park", 8, Atmosphere.DAY, v(-9, 12, -11), v(0, 0, 7), 58, CarPark::set, CarPark::action);

    private CarPark() {}

    private static void set(ModelSpace place) {
        Random random = new Random(12);
        place.floor(-90, -30, 90, 120, -.01, Outdoors.GRASS);
        place.floor(-60, -20, 60, 21, 0, Outdoors.ASPHALT);
        place.box(-60, 0, 21, 60, .12, 23, Outdoors.PAVING);
        place.box(-60, 0, 11.2, 60, .12, 12, Outdoors.PAVING);
        for (double z : new double[] {-2.6, 8.6, 14.6}) {
            for (int bay = -7; bay < 14; bay++) {
                double x = bay * 2.7;
                place.floor(x - .06, z - 2.4, x + .06, z + 2.4, .01, Outdoors.ROAD_PAINT);
                if (random.nextInt(10) < 7) {
                    ModelSpace spot = place.at(
                            x + 1.35,
                            0,
                            z + random.nextDouble(-.2, .2),
                            random.nextInt(2) * 180 + random.nextDouble(-3, 3));
                    Vehicles.car(spot, Vehicles.anyPaint(random), random.nextBoolean());
                } else {
                    place.at(x + 1.35, 0, z, 0).footing(.1, .3, .6);
                }
            }
        }
        for (int step = -2; step < 8; step++) {
            place.floor(step * 6, 2.95, step * 6 + 2, 3.07, .01, Outdoors.YELLOW_PAINT);
            Outdoors.tree(place.at(step * 6.5, 0, 25 + random.nextDouble(2), 0), random.nextDouble(5, 7), random);
        }
        Outdoors.lampPost(place.at(-2.7, 0, 11.6, 180), 6);
        Outdoors.lampPost(place.at(13.5, 0, 11.6, 180), 6);
    }

    private static void action(ModelSpace place, double time) {
        // OpenH264 finds change by brightness, so a car as dark as the road would leave specks behind.
        Motion.convoy(
                place,
                v(-19, 0, 1.6),
                v(22, 0, 1.6),
                1,
                time + .42,
                (car, metres) -> Vehicles.car(car, 0xa4b8cc, false));
        Motion.convoy(
                place, v(46, 0, 19), v(-18, 0, 19), 1, time + .5, (car, metres) -> Vehicles.car(car, 0xdcdcd8, true));
        Person.SHIRT.walk(place, v(22, 0, 5.4), v(-16, 0, 5.4), 3, time + .2);
    }
}
