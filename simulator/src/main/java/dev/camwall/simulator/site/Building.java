package dev.camwall.simulator.site;

import static dev.camwall.simulator.site.BlockBuilder.CLOTH;
import static dev.camwall.simulator.site.BlockBuilder.DARK;
import static dev.camwall.simulator.site.BlockBuilder.PASSAGE;
import static dev.camwall.simulator.site.BlockBuilder.ROOM;
import static dev.camwall.simulator.site.BlockBuilder.STEEL;
import static dev.camwall.simulator.site.BlockBuilder.WOOD;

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
    static void downstairs(BlockBuilder site) {
        site.pave(30, 22, 40, 32, 2, ROOM);
        site.pave(40, 22, 50, 32, 2, 0x4d4f55);
        site.pave(30, 32, 50, 35, 2, PASSAGE);
        site.pave(30, 35, 50, 42, 2, ROOM);
        site.pave(50, 22, 66, 42, 2, 0x3d434c);
        site.wallAcross(22, HEIGHT, 30, 33.5, 36.5, 49.7);
        site.wallAcross(32, HEIGHT, 30, 37.5, 39.3, 41.1, 42.5, 47.5, 48.9, 49.7);
        site.wallAcross(35, HEIGHT, 30, 41, 42.5, 47, 48.5, 49.7);
        site.wallAcross(42, HEIGHT, 30, 49.7);
        site.wallUp(30, HEIGHT, 22, 32, 32, 35, 35, 42);
        site.wallUp(40, HEIGHT, 22, 32);
        site.wallUp(44, HEIGHT, 35, 42);
        site.wallAcross(22, STORE_HEIGHT, 50, 66);
        site.wallAcross(42, STORE_HEIGHT, 50, 66);
        site.wallUp(50, STORE_HEIGHT, 22, 32.8, 34.2, 42);
        site.wallUp(66, STORE_HEIGHT, 22, 25.5, 28.5, 30.5, 33.5, 35.5, 38.5, 42);
        furnishFront(site);
        for (int pair = 0; pair < 4; pair++) {
            site.desks(32.4 + 3.1 * pair, 39);
        }
        site.stairs(44.4, 46.4, 38.2);
        for (double x : new double[] {52.6, 56.6, 60.6}) {
            rack(site, x);
        }
    }

    /** On a plan of its own, with a metre's margin. */
    static List<Block> upstairs() {
        BlockBuilder site = new BlockBuilder();
        site.pave(0, 0, UPSTAIRS_WIDTH, UPSTAIRS_DEPTH, 0, DARK);
        site.pave(1, 1, 35, 21, 1, ROOM);
        site.pave(1, 10, 35, 13, 2, PASSAGE);
        site.pave(23, 13, 35, 21, 2, 0x3c4c64);
        site.wallAcross(1, HEIGHT, 1, 35);
        site.wallAcross(10, HEIGHT, 1, 8, 9.5, 13, 14.5, 23, 24.5, 27, 28.5, 35);
        site.wallAcross(13, HEIGHT, 1, 5.5, 7, 9, 10.5, 18, 19.5, 23.8, 25.3, 35);
        site.wallAcross(21, HEIGHT, 1, 35);
        for (double x : new double[] {1, 35}) {
            site.wallUp(x, HEIGHT, 1, 21);
        }
        for (double x : new double[] {11, 26}) {
            site.wallUp(x, HEIGHT, 1, 10);
        }
        for (double x : new double[] {8, 15, 23}) {
            site.wallUp(x, HEIGHT, 13, 21);
        }
        site.stairs(15.4, 17.4, 17.2);
        furnishUpstairs(site);
        return site.blocks;
    }

    /** The lobby, and the hall as its fisheye shows it. */
    private static void furnishFront(BlockBuilder site) {
        site.taper(34, 30, 3.8, .9, 0, 1.1, 0, WOOD);
        site.taper(31, 25.5, .9, 2.2, 0, .7, .05, CLOTH);
        site.taper(32.3, 27.3, 2.2, .9, 0, .7, .05, CLOTH);
        site.taper(32.6, 25.5, 1, 1, 0, .4, 0, WOOD);
        site.taper(45, 30.5, 3.4, .7, 0, 1.05, 0, WOOD);
        site.box(49.4, 23.4, 49.85, 30.6, 0, 2.1, WOOD);
        site.taper(43.7, 22.8, 2.2, .9, 0, .7, .05, WOOD);
        site.taper(46.3, 22.8, 2.2, .9, 0, .7, .05, CLOTH);
        for (int lift = -1; lift <= 1; lift++) {
            site.taper(40.2, 27 + 1.9 * lift, .1, 1.4, 0, 2.3, 0, DARK);
        }
    }

    private static void rack(BlockBuilder site, double x) {
        for (int bay = 0; bay < 6; bay++) {
            double y = 26.2 + 2.5 * bay;
            site.taper(x, y - 1.25, 1.4, .12, 0, 3, 0, STEEL);
            for (int level = 0; level < 2; level++) {
                double z = .15 + 1.45 * level;
                site.taper(x, y, 1.3, 2.38, z - .1, z, 0, STEEL);
                if ((bay + 2 * level + (int) x) % 5 != 0) {
                    site.taper(x, y, 1.1, 1.9, z, z + 1, 0, CARTON);
                }
            }
        }
        site.taper(x, 39.95, 1.4, .12, 0, 3, 0, STEEL);
    }

    private static void furnishUpstairs(BlockBuilder site) {
        for (int pair = 0; pair < 8; pair++) {
            int row = pair / 4;
            site.desks(13.4 + 3.4 * (pair % 4), 3.3 + 3.9 * row);
        }
        site.desks(4.5, 17.5);
        site.desks(11.5, 17.5);
        site.taper(6, 5, 6, 1.8, 0, .75, 0, WOOD);
        for (int seat = 0; seat < 6; seat++) {
            site.taper(3.5 + seat, 3.6, .5, .5, 0, .6, 0, CLOTH);
            site.taper(3.5 + seat, 6.4, .5, .5, 0, .6, 0, CLOTH);
        }
        for (int table = 0; table < 4; table++) {
            site.taper(table < 2 ? 28.6 : 32.4, 3.4 + 3.8 * (table % 2), 1.4, 1.4, 0, .75, 0, WOOD);
        }
        for (int cabinet = 0; cabinet < 8; cabinet++) {
            for (double y : new double[] {15.2, 18.8}) {
                site.taper(27 + .95 * cabinet, y, .8, 1.2, 0, 2, 0, DARK);
                site.taper(27 + .95 * cabinet, y < 17 ? y + .45 : y - .45, .5, .1, 2, 2.02, 0, RACK_LIGHT);
            }
        }
    }
}
