package dev.camwall.simulator.prop;

import static dev.camwall.simulator.model.Material.lit;
import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.Material;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.model.Vec;
import java.util.Random;

/** Rooms and their furniture. */
public final class Indoors {
    public static final Material PLASTER = worn(0xc8c4ba, .05);
    public static final Material WOOD = worn(0x8c6848, .15);
    public static final Material METAL = plain(0x9ca0a4);
    public static final Material DARK = plain(0x2a2c30);

    private Indoors() {}

    /** A shell from just behind z = 0, with skirting and a tiled ceiling. */
    public static void room(
            ModelSpace room, double halfWidth, double height, double length, Material floor, Material walls) {
        room.floor(-halfWidth, -2, halfWidth, length, 0, floor);
        room.floor(-halfWidth, -2, halfWidth, length, height, plain(0xc4c4c0).tiled(.6, .6));
        room.wall(-halfWidth, length, halfWidth, length, 0, height, walls);
        room.wall(-halfWidth, length - .01, halfWidth, length - .01, 0, .1, DARK);
        room.at(0, 0, length, 0).footing(halfWidth, 0, .6);
        for (int side = -1; side <= 1; side += 2) {
            room.wall(side * halfWidth, -2, side * halfWidth, length, 0, height, walls);
            room.wall(side * (halfWidth - .01), -2, side * (halfWidth - .01), length, 0, .1, DARK);
            room.at(side * halfWidth, 0, length / 2, 0).footing(0, length / 2, .5);
        }
    }

    public static void ceilingLight(ModelSpace light, int rgb, double power, double reach) {
        light.floor(-.3, -.6, .3, .6, -.02, lit(0xf8f8f4));
        light.lamp(0, -.7, 0, rgb, power, reach);
    }

    /** Lies against a wall, and faces along z. */
    public static void door(ModelSpace door, Material leaf) {
        door.box(-.55, 0, 0, .55, 2.15, .03, plain(0x585a5c));
        door.box(-.47, .02, 0, .47, 2.08, .045, leaf);
        door.wall(-.3, .05, -.12, .05, 1.1, 1.85, plain(0x485868));
        door.box(.25, 1, .05, .4, 1.04, .1, METAL);
    }

    /** A wall of daylight in upright panes, running along x. */
    public static void windows(ModelSpace wall, int panes, double sill, double head) {
        wall.wall(0, 0, panes * 1.2, 0, sill, head, lit(0xd0dde6));
        for (int pane = 0; pane <= panes; pane++) {
            wall.box(pane * 1.2 - .04, sill, -.06, pane * 1.2 + .04, head, .06, DARK);
        }
        for (double y : new double[] {sill, head - .6, head}) {
            wall.box(0, y - .03, -.05, panes * 1.2, y + .03, .05, DARK);
        }
    }

    public static void plant(ModelSpace pot, Random random) {
        pot.footing(.25, .25, .25);
        pot.rod(v(0, 0, 0), v(0, .55, 0), .2, .28, plain(0xd0ccc4));
        pot.rod(v(0, .5, 0), v(0, .56, 0), .24, plain(0x342820));
        for (int leaf = 0; leaf < 26; leaf++) {
            ModelSpace stem = pot.at(0, .55, 0, leaf * 137.5);
            Material green = plain(0x38582c + random.nextInt(4) * 0x080a04);
            Vec bend = v(0, .35 + leaf * .026, .3 - leaf * .008);
            stem.rod(v(0, 0, .03), bend, .008, .045, green);
            stem.rod(bend, bend.plus(v(0, leaf * .014, .33 - leaf * .006), 1), .045, .005, green);
        }
    }

    public static void sofa(ModelSpace sofa, int rgb) {
        sofa.footing(1.1, .45, .3);
        sofa.box(-1.1, .08, -.45, 1.1, .8, -.25, plain(rgb));
        for (int side = -1; side <= 1; side += 2) {
            sofa.box(side * 1.02 - .1, .08, -.45, side * 1.02 + .1, .6, .42, plain(rgb));
            sofa.taper(v(side * .46 - .45, .1, -.3), v(side * .46 + .45, .45, .46), .02, 0, .03, plain(rgb + 0x0c0c0c));
        }
    }

    /** Faces along z. */
    public static void monitor(ModelSpace screen) {
        screen.box(-.04, 0, -.05, .04, .2, -.02, DARK);
        screen.box(-.29, .12, -.02, .29, .47, .01, DARK);
        screen.wall(-.27, .015, .27, .015, .14, .45, lit(0x7c9cc0));
    }
}
