package dev.camwall.simulator.prop;

import static dev.camwall.simulator.model.Material.lit;
import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.Material;
import dev.camwall.simulator.model.ModelSpace;
import java.util.Random;

/** Things on wheels and water. Each is centred on its place and faces along z. */
public final class Vehicles {
    private static final Material GLASS = plain(0x26323e);
    private static final Material RUBBER = plain(0x1c1c1e);
    private static final Material STEEL = plain(0x34363a);
    private static final int[] PAINTS = {
        0xc8cacc, 0x2c3c58, 0x8c9298, 0x24262a, 0x8c2c2c, 0xdcdcd8, 0x586470, 0x3c5c78, 0xa89c84, 0x44484c
    };

    private Vehicles() {}

    public static int anyPaint(Random random) {
        return PAINTS[random.nextInt(PAINTS.length)];
    }

    public static void car(ModelSpace car, int paint, boolean estate) {
        Material body = plain(paint);
        double back = estate ? -2.05 : -1.6;
        double rake = estate ? .35 : .65;
        car.footing(1, 2.2, .35);
        car.box(-.88, .24, -2.15, .88, .68, 2.15, body);
        car.taper(v(-.88, .68, -2.15), v(.88, .92, 2.15), .06, .07, .32, body);
        car.taper(v(-.8, .92, back), v(.8, 1.38, 1), .17, rake, .72, GLASS);
        car.taper(v(-.65, 1.38, back + rake - .04), v(.65, 1.44, .32), .08, .15, .15, body);
        car.wall(-.42, 2.16, .42, 2.16, .36, .62, RUBBER);
        for (int side = -1; side <= 1; side += 2) {
            car.rod(v(side * .79, .92, -.35), v(side * .63, 1.39, -.35), .04, body);
            car.rod(v(side * .77, .92, back + .04), v(side * .61, 1.39, back + rake), .055, body);
            car.wall(side * .5, 2.16, side * .84, 2.16, .54, .68, plain(0xf0f0e4));
            car.wall(side * .48, -2.16, side * .86, -2.16, .56, .7, plain(0xa82420));
        }
        axle(car, 1.35, .9, .33);
        axle(car, -1.3, .9, .33);
    }

    public static void carWithLights(ModelSpace car, int paint) {
        car(car, paint, false);
        for (int side = -1; side <= 1; side += 2) {
            car.glow(side * .67, .62, 2.25, .6, 0xfff0d0);
            car.glow(side * .67, .64, -2.25, .4, 0xe02818);
        }
    }

    public static void lorry(ModelSpace lorry, int paint, int stripe) {
        lorry.footing(1.3, 4.4, .6);
        lorry.box(-1, .5, -4.2, 1, 1.05, 4, STEEL);
        lorry.box(-1.25, 1.05, -4.4, 1.25, 3.6, 2.2, plain(0xd4d4d0));
        lorry.box(-1.26, 1.4, -4.3, 1.26, 1.85, 2.1, plain(stripe));
        lorry.box(-1.15, .5, 2.4, 1.15, 1.75, 4.4, plain(paint));
        lorry.taper(v(-1.13, 1.75, 3), v(1.13, 2.5, 4.38), .06, 0, .22, GLASS);
        lorry.box(-1.15, 1.75, 2.4, 1.15, 2.5, 3.1, plain(paint));
        lorry.taper(v(-1.12, 2.5, 2.4), v(1.12, 3.1, 4.2), .12, 0, .9, plain(paint));
        lorry.wall(-.65, 4.41, .65, 4.41, .9, 1.5, RUBBER);
        lorry.box(-1.17, .4, 4.2, 1.17, .72, 4.5, STEEL);
        lorry.wall(-1.08, 4.41, -.75, 4.41, .85, 1.05, plain(0xf0f0e4));
        lorry.wall(1.08, 4.41, .75, 4.41, .85, 1.05, plain(0xf0f0e4));
        axle(lorry, 3.2, 1.2, .5);
        axle(lorry, -2.5, 1.2, .5);
    }

    /** With a driver, a load, and a beacon that flashes once for each unit of time. */
    public static void forklift(ModelSpace truck, double beaconTime) {
        Material yellow = plain(0xd8a428);
        truck.footing(.6, 1.3, .35);
        truck.taper(v(-.55, .2, -1.3), v(.55, 1, .55), .04, .12, .15, yellow);
        truck.box(-.3, 1, -.75, .3, 1.4, -.6, RUBBER);
        truck.rod(v(0, 1, -.4), v(0, 1.55, -.35), .19, .22, plain(0xbccc44));
        truck.ball(0, 1.7, -.32, .125, plain(0xe4e4dc));
        truck.box(-.52, 2.05, -.9, .52, 2.11, .3, STEEL);
        for (int side = -1; side <= 1; side += 2) {
            truck.rod(v(side * .48, 1, -.95), v(side * .48, 2.05, -.85), .04, STEEL);
            truck.rod(v(side * .48, .9, .45), v(side * .48, 2.05, .25), .04, STEEL);
            truck.box(side * .3 - .05, .1, .6, side * .3 + .05, 2.3, .72, STEEL);
        }
        axle(truck, .2, .6, .3);
        axle(truck, -.9, .58, .26);
        Goods.pallet(truck.at(0, .25, 1.3, 0), new Random(3));
        truck.box(-.06, 2.11, -.8, .06, 2.24, -.68, lit(0xf09020));
        truck.glow(0, 2.2, -.74, .4 + .3 * Motion.wave(beaconTime), 0xff9020);
    }

    /** A carriage 14 m long, on rails at its place's height. */
    public static void carriage(ModelSpace car) {
        Material body = plain(0xc4c8cc);
        car.box(-1.1, .1, -6.5, 1.1, .9, 6.5, RUBBER);
        car.box(-1.1, .9, -7, 1.1, 3.2, 7, RUBBER);
        car.box(-1.4, .8, -6.8, 1.4, 3.1, 6.8, body);
        car.taper(v(-1.4, 3.1, -6.8), v(1.4, 3.55, 6.8), .5, .1, .1, plain(0x787e84));
        for (int side = -1; side <= 1; side += 2) {
            car.wall(side * 1.41, -6.8, side * 1.41, 6.8, 1.2, 1.5, plain(0x2c5080));
            for (int bay = 0; bay < 8; bay++) {
                double z = bay * 1.65 - 6.45;
                if (bay == 1 || bay == 6) {
                    car.wall(side * 1.42, z - .05, side * 1.42, z + 1.4, .9, 2.95, plain(0xb83c30));
                }
                car.wall(side * 1.43, z + .1, side * 1.43, z + 1.25, 1.85, 2.7, GLASS);
            }
        }
    }

    public static void boat(ModelSpace boat, int paint) {
        boat.footing(1.5, 4, .9);
        boat.taper(v(-1, 0, -3.2), v(1, .95, 2.2), -.3, -.2, 0, plain(paint));
        boat.at(0, 0, 2.2, 45).taper(v(-.7, 0, -.7), v(.7, .95, .7), -.22, -.22, -.22, plain(paint));
        boat.floor(-1.15, -3.25, 1.15, 2.2, .97, plain(0xa89474));
        boat.box(-.85, .95, -.9, .85, 1.7, 1.4, plain(0xe4e0d8));
        boat.taper(v(-.83, 1.7, -.9), v(.83, 2.25, 1.35), .05, 0, .25, GLASS);
        boat.box(-.9, 2.25, -1.2, .9, 2.35, 1.25, plain(0xe4e0d8));
        boat.rod(v(0, 2.3, 0), v(0, 4.2, -.2), .045, plain(0xd0d0d0));
        boat.glow(0, 4.2, -.2, .5, 0xfff0d0);
    }

    private static void axle(ModelSpace vehicle, double z, double halfTrack, double radius) {
        vehicle.rod(v(-halfTrack, radius, z), v(halfTrack, radius, z), radius, RUBBER);
        vehicle.rod(v(-halfTrack - .01, radius, z), v(halfTrack + .01, radius, z), radius * .55, plain(0x989ca0));
    }
}
