package dev.camwall.simulator.prop;

import static dev.camwall.simulator.model.Material.lit;
import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.Material;
import dev.camwall.simulator.model.ModelSpace;
import java.util.Random;

/** What stands in streets and yards. */
public final class Outdoors {
    public static final Material ASPHALT = worn(0x54565a, .28);
    public static final Material PAVING = worn(0x9c988f, .18).tiled(.9, .9);
    public static final Material GRASS = worn(0x5a6c3c, .6);
    public static final Material ROAD_PAINT = worn(0xc8c8c0, .35);
    public static final Material YELLOW_PAINT = worn(0xc8a838, .25);
    public static final Material IRON = plain(0x4c5258);

    private Outdoors() {}

    public static void tree(ModelSpace tree, double height, Random random) {
        tree.rod(v(0, 0, 0), v(0, height * .6, 0), height * .035, height * .02, plain(0x54463a));
        foliage(tree.at(0, height * .68, 0, 0), height * .3, 46, random);
    }

    /** A round mass of leafy clumps about a place. */
    public static void foliage(ModelSpace crown, double radius, int clumps, Random random) {
        crown.ball(0, 0, 0, radius * .75, worn(0x3c5030, .5));
        for (int clump = 0; clump < clumps; clump++) {
            double rise = random.nextDouble(-.6, 1);
            double out = radius * Math.sqrt(1 - rise * rise) * random.nextDouble(.65, 1);
            Material leaves = worn(0x42582e + random.nextInt(5) * 0x070702, .5);
            crown.at(0, 0, 0, random.nextDouble(360))
                    .ball(0, rise * radius * .9, out, radius * random.nextDouble(.16, .32), leaves);
        }
    }

    /** Its head reaches out along z. */
    public static void lampPost(ModelSpace post, double height) {
        post.rod(v(0, 0, 0), v(0, height, 0), .09, .055, IRON);
        post.rod(v(0, height, 0), v(0, height + .15, .9), .04, IRON);
        post.box(-.15, height + .08, .7, .15, height + .2, 1.4, plain(0xa8acb0));
    }

    public static void litLampPost(ModelSpace post, double height, int rgb) {
        lampPost(post, height);
        post.lamp(0, height - .3, 1, rgb, 3, height * .9);
        post.glow(0, height, 1, 1.5, rgb);
    }

    public static void bollard(ModelSpace bollard) {
        bollard.rod(v(0, 0, 0), v(0, 1, 0), .09, plain(0xc8a430));
        bollard.rod(v(0, .65, 0), v(0, .82, 0), .095, plain(0x242424));
    }

    /** Its front runs along x from its place, facing back along z, with shop windows at the bottom. */
    public static void building(ModelSpace house, int bays, int storeys, int rgb, Random random) {
        double width = bays * 2.6;
        Material trim = plain(0xc4beb0);
        house.box(0, 0, 0, width, storeys * 3.1 + .4, 10, worn(rgb, .2).tiled(0, .3));
        house.box(-.1, 3, -.15, width + .1, 3.25, 10.1, trim);
        house.box(-.2, storeys * 3.1 + .4, -.2, width + .2, storeys * 3.1 + .7, 10.2, plain(0x68686c));
        for (int bay = 0; bay < bays; bay++) {
            double x = bay * 2.6;
            house.wall(x + .25, -.02, x + 2.35, -.02, .5, 2.7, plain(0x24282c));
            house.wall(
                    x + .35,
                    -.04,
                    x + 2.25,
                    -.04,
                    .6,
                    2.6,
                    random.nextInt(3) == 0 ? lit(0xa89064) : worn(0x485c6c, .7));
            for (int storey = 1; storey < storeys; storey++) {
                double y = storey * 3.1 + .8;
                house.box(x + .6, y - .1, -.08, x + 2, y + 1.7, 0, trim);
                house.wall(
                        x + .7,
                        -.09,
                        x + 1.9,
                        -.09,
                        y,
                        y + 1.6,
                        random.nextInt(6) == 0 ? lit(0xc0a470) : worn(0x405060, .6));
            }
        }
    }
}
