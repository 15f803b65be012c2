package dev.camwall.simulator.site;

import static dev.camwall.simulator.site.BlockBuilder.DARK;
import static dev.camwall.simulator.site.BlockBuilder.STEEL;
import static dev.camwall.simulator.site.BlockBuilder.WALL;

import java.util.List;

/** The ground floor: a fenced depot, with a road to its south, a railway to its west and a harbour to its north. */
final class Depot {
    static final double WIDTH = 84;

    private static final int GRASS = 0x2b3d37;
    private static final int ASPHALT = 0x2a2f38;
    private static final int PAVING = 0x414852;
    private static final int PAINT = 0x8b939e;
    private static final int WATER = 0x1f3a52;
    private static final int GLASS = 0x28323f;
    private static final int[] LEAVES = {0x3d6252, 0x466c56, 0x375a50};
    private static final int[] BODIES = {0x9aa3ad, 0x4c6a8c, 0x7c5a58, 0x59616c, 0x587a72};

    private final BlockBuilder site = new BlockBuilder();

    private Depot() {}

    static List<Block> blocks() {
        Depot depot = new Depot();
        depot.road();
        depot.carPark();
        depot.forecourt();
        depot.loadingDock();
        depot.railway();
        depot.harbour();
        depot.fenceAndTrees();
        Building.downstairs(depot.site);
        return depot.site.blocks;
    }

    private void road() {
        site.box(0, 0, WIDTH, 52, -1.2, -.12, GRASS);
        site.pave(0, 1, WIDTH, 8, 1, ASPHALT);
        site.pave(0, 8, WIDTH, 10, 1, PAVING);
        site.pave(33, 10, 37, 22, 1, PAVING);
        for (int x = 1; x < WIDTH; x += 4) {
            if (x < 30 || x > 38) {
                site.pave(x, 4.4, x + 2, 4.6, 2, PAINT);
            }
        }
        for (int stripe = 0; stripe < 6; stripe++) {
            site.pave(33, 1.4 + 1.12 * stripe, 37, 2 + 1.12 * stripe, 2, PAINT);
        }
        car(27, 6.2, 1);
        car(58, 2.8, 0);
    }

    private void carPark() {
        site.pave(11.5, 13, 28, 43, 1, ASPHALT);
        site.pave(17, 10, 22.5, 13, 1, ASPHALT);
        for (int bay = 0; bay <= 10; bay++) {
            double y = 15 + 2.6 * bay;
            for (int side = 0; side < 2; side++) {
                double x = 14.2 + 11.1 * side;
                site.pave(x - 2.4, y - .07, x + 2.4, y + .07, 2, PAINT);
                if (bay < 10 && (2 * bay + 3 * side) % 7 < 4) {
                    car(x, y + 1.3, bay + 2 * side);
                }
            }
        }
    }

    private void forecourt() {
        site.pave(44, 10, 68, 19.5, 1, ASPHALT);
        for (double x : new double[] {50, 58}) {
            site.taper(x, 15.5, 4.4, 1.2, -.1, .15, .05, PAINT);
            site.taper(x - 1.1, 15.5, .9, .5, .15, 1.8, 0, BODIES[1]);
            site.taper(x + 1.1, 15.5, .9, .5, .15, 1.8, 0, BODIES[1]);
        }
        car(50, 13.4, 2);
    }

    private void loadingDock() {
        site.pave(68, 10, 81, 43, 1, ASPHALT);
        site.box(66.15, 24, 68.5, 40, -.1, 1, PAVING);
        for (double y : new double[] {27, 37}) {
            site.taper(73, y, 8, 2, -.1, .9, 0, DARK);
            site.taper(72.4, y, 7.2, 2.5, .9, 3.4, 0, BODIES[0]);
            site.taper(77.2, y, 2, 2.3, .3, 1.7, 0, BODIES[1]);
            site.taper(77.2, y, 2, 2.3, 1.7, 2.6, .2, GLASS);
        }
        for (double y : new double[] {24.5, 29.5, 34.5, 39.5}) {
            site.pave(68.5, y - .08, 78, y + .08, 2, PAINT);
        }
    }

    private void railway() {
        site.pave(1, 10, 4.6, 52, 1, ASPHALT);
        for (int y = 11; y < 52; y++) {
            site.pave(1.6, y, 4, y + .3, 2, PAVING);
        }
        site.box(2, 10, 2.15, 52, -.04, .1, STEEL);
        site.box(3.45, 10, 3.6, 52, -.04, .1, STEEL);
        site.box(4.6, 16, 8.2, 44, -.12, .7, PAVING);
        site.box(4.9, 16, 5.1, 44, .7, .74, PAINT);
        for (double y : new double[] {29.5, 39}) {
            site.taper(2.8, y, 2.7, 9, .3, 1.7, 0, BODIES[4]);
            site.taper(2.8, y, 2.7, 9, 1.7, 2.5, .1, GLASS);
            site.taper(2.8, y, 2.5, 8.8, 2.5, 2.9, .4, BODIES[3]);
        }
    }

    private void harbour() {
        site.box(0, 52, WIDTH, 60, -1.2, -.7, WATER);
        site.pave(10, 46, WIDTH, 52, 1, PAVING);
        for (int box = 0; box < 4; box++) {
            site.taper(58 + 6.6 * box, 48.5, 6, 2.4, -.1, 2.4, 0, BODIES[1 + box]);
        }
        site.taper(42, 55.5, 20, 4.4, -.7, .8, -.4, BODIES[3]);
        site.taper(35, 55.5, 3.4, 3.6, .8, 3.2, .2, WALL);
        site.taper(41, 55.5, 6, 2.4, .8, 3, 0, BODIES[2]);
        site.taper(47.6, 55.5, 6, 2.4, .8, 3, 0, BODIES[1]);
    }

    private void fenceAndTrees() {
        for (double[] stretch : new double[][] {{10, 17}, {22.5, 33}, {37, 44}, {76, 82}}) {
            fence(stretch[0], 11, stretch[1], 11);
        }
        fence(10, 45, 82, 45);
        fence(10, 11, 10, 45);
        fence(82, 11, 82, 45);
        double[][] trees = {{30.5, 13.5}, {30.5, 18}, {40, 13.5}, {41.5, 18}, {7, 12.5}, {7, 48.5}};
        for (int tree = 0; tree < trees.length; tree++) {
            double x = trees[tree][0];
            double y = trees[tree][1];
            site.taper(x, y, .3, .3, -.12, 1.2, 0, BlockBuilder.WOOD);
            site.taper(x, y, 1.4, 1.4, 1.2, 2, -.55, LEAVES[tree % LEAVES.length]);
            site.taper(x, y, 2.5, 2.5, 2, 3.8, .9, LEAVES[tree % LEAVES.length]);
        }
    }

    private void fence(double x0, double y0, double x1, double y1) {
        long spans = Math.round((x1 - x0 + y1 - y0) / 2.5);
        for (int post = 0; post <= spans; post++) {
            site.taper(x0 + (x1 - x0) * post / spans, y0 + (y1 - y0) * post / spans, .16, .16, -.12, 1.9, 0, STEEL);
        }
        for (double z : new double[] {.8, 1.65}) {
            site.box(x0 - .04, y0 - .04, x1 + .04, y1 + .04, z, z + .1, STEEL);
        }
    }

    /** It lies along x. */
    private void car(double x, double y, int body) {
        site.taper(x, y, 4.2, 1.8, 0, .8, .06, BODIES[body % BODIES.length]);
        site.taper(x - .2, y, 2.6, 1.66, .8, 1.3, .22, GLASS);
        site.taper(x - .2, y, 2.16, 1.22, 1.3, 1.38, .05, BODIES[body % BODIES.length]);
    }
}
