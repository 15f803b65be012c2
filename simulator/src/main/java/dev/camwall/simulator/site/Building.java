package dev.camwall.simulator.site;

import static dev.camwall.simulator.site.Yard.CLOTH;
import static dev.camwall.simulator.site.Yard.DARK;
import static dev.camwall.simulator.site.Yard.PASSAGE;
import static dev.camwall.simulator.site.Yard.ROOM;
import static dev.camwall.simulator.site.Yard.STEEL;
import static dev.camwall.simulator.site.Yard.WOOD;

import java.util.List;

/** The two floors of the site's one building, with no roof. */
final class Building {
    static final double UPSTAIRS_WIDTH = 36;
    static final double UPSTAIRS_DEPTH = 22;

    private static final double HEIGHT = 2.6;
    private static final double STORE_HEIGHT = 3.6;
    private static final int CARTON = 0x94805f;
    private static final int RACK_LIGHT = 0x5f93b0;

    private Building() {}

    /** From 30 to 66 along x, and from 22 to 42 along y. */
    static void downstairs(Yard yard) {
        yard.pave(30, 22, 40, 32, 2, ROOM);
        yard.pave(40, 22, 50, 32, 2, 0x4d4f55);
        yard.pave(30, 32, 50, 35, 2, PASSAGE);
        yard.pave(30, 35, 50, 42, 2, ROOM);
        yard.pave(50, 22, 66, 42, 2, 0x3d434c);
        yard.wallAcross(22, HEIGHT, 30, 33.5, 36.5, 49.7);
        yard.wallAcross(32, HEIGHT, 30, 37.5, 39.3, 41.1, 42.5, 47.5, 48.9, 49.7);
        yard.wallAcross(35, HEIGHT, 30, 41, 42.5, 47, 48.5, 49.7);
        yard.wallAcross(42, HEIGHT, 30, 49.7);
        yard.wallUp(30, HEIGHT, 22, 32, 32, 35, 35, 42);
        yard.wallUp(40, HEIGHT, 22, 32);
        yard.wallUp(44, HEIGHT, 35, 42);
        yard.wallAcross(22, STORE_HEIGHT, 50, 66);
        yard.wallAcross(42, STORE_HEIGHT, 50, 66);
        yard.wallUp(50, STORE_HEIGHT, 22, 32.8, 34.2, 42);
        yard.wallUp(66, STORE_HEIGHT, 22, 25.5, 28.5, 30.5, 33.5, 35.5, 38.5, 42);
        furnishFront(yard);
        for (int pair = 0; pair < 4; pair++) {
            yard.desks(32.4 + 3.1 * pair, 39);
        }
        yard.stairs(44.4, 46.4, 38.2);
        for (double x : new double[] {52.6, 56.6, 60.6}) {
            rack(yard, x);
        }
    }

    /** On a plan of its own, with a metre's margin. */
    static List<Block> upstairs() {
        Yard yard = new Yard();
        yard.pave(0, 0, UPSTAIRS_WIDTH, UPSTAIRS_DEPTH, 0, DARK);
        yard.pave(1, 1, 35, 21, 1, ROOM);
        yard.pave(1, 10, 35, 13, 2, PASSAGE);
        yard.pave(23, 13, 35, 21, 2, 0x3c4c64);
        yard.wallAcross(1, HEIGHT, 1, 35);
        yard.wallAcross(10, HEIGHT, 1, 8, 9.5, 13, 14.5, 23, 24.5, 27, 28.5, 35);
        yard.wallAcross(13, HEIGHT, 1, 5.5, 7, 9, 10.5, 18, 19.5, 23.8, 25.3, 35);
        yard.wallAcross(21, HEIGHT, 1, 35);
        for (double x : new double[] {1, 35}) {
            yard.wallUp(x, HEIGHT, 1, 21);
        }
        for (double x : new double[] {11, 26}) {
            yard.wallUp(x, HEIGHT, 1, 10);
        }
        for (double x : new double[] {8, 15, 23}) {
            yard.wallUp(x, HEIGHT, 13, 21);
        }
        yard.stairs(15.4, 17.4, 17.2);
        furnishUpstairs(yard);
        return yard.blocks;
    }

    /** The lobby, and the hall as its fisheye shows it. */
    private static void furnishFront(Yard yard) {
        yard.taper(34, 30, 3.8, .9, 0, 1.1, 0, WOOD);
        yard.taper(31, 25.5, .9, 2.2, 0, .7, .05, CLOTH);
        yard.taper(32.3, 27.3, 2.2, .9, 0, .7, .05, CLOTH);
        yard.taper(32.6, 25.5, 1, 1, 0, .4, 0, WOOD);
        yard.taper(45, 30.5, 3.4, .7, 0, 1.05, 0, WOOD);
        yard.box(49.4, 23.4, 49.85, 30.6, 0, 2.1, WOOD);
        yard.taper(43.7, 22.8, 2.2, .9, 0, .7, .05, WOOD);
        yard.taper(46.3, 22.8, 2.2, .9, 0, .7, .05, CLOTH);
        for (int lift = -1; lift <= 1; lift++) {
            yard.taper(40.2, 27 + 1.9 * lift, .1, 1.4, 0, 2.3, 0, DARK);
        }
    }

    private static void rack(Yard yard, double x) {
        for (int bay = 0; bay < 6; bay++) {
            double y = 26.2 + 2.5 * bay;
            yard.taper(x, y - 1.25, 1.4, .12, 0, 3, 0, STEEL);
            for (int level = 0; level < 2; level++) {
                double z = .15 + 1.45 * level;
                yard.taper(x, y, 1.3, 2.38, z - .1, z, 0, STEEL);
                if ((bay + 2 * level + (int) x) % 5 != 0) {
                    yard.taper(x, y, 1.1, 1.9, z, z + 1, 0, CARTON);
                }
            }
        }
        yard.taper(x, 39.95, 1.4, .12, 0, 3, 0, STEEL);
    }

    private static void furnishUpstairs(Yard yard) {
        for (int pair = 0; pair < 8; pair++) {
            int row = pair / 4;
            yard.desks(13.4 + 3.4 * (pair % 4), 3.3 + 3.9 * row);
        }
        yard.desks(4.5, 17.5);
        yard.desks(11.5, 17.5);
        yard.taper(6, 5, 6, 1.8, 0, .75, 0, WOOD);
        for (int seat = 0; seat < 6; seat++) {
            yard.taper(3.5 + seat, 3.6, .5, .5, 0, .6, 0, CLOTH);
            yard.taper(3.5 + seat, 6.4, .5, .5, 0, .6, 0, CLOTH);
        }
        for (int table = 0; table < 4; table++) {
            yard.taper(table < 2 ? 28.6 : 32.4, 3.4 + 3.8 * (table % 2), 1.4, 1.4, 0, .75, 0, WOOD);
        }
        for (int cabinet = 0; cabinet < 8; cabinet++) {
            for (double y : new double[] {15.2, 18.8}) {
                yard.taper(27 + .95 * cabinet, y, .8, 1.2, 0, 2, 0, DARK);
                yard.taper(27 + .95 * cabinet, y < 17 ? y + .45 : y - .45, .5, .1, 2, 2.02, 0, RACK_LIGHT);
            }
        }
    }
}
