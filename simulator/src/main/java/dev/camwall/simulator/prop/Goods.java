package dev.camwall.simulator.prop;

import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;

import dev.camwall.simulator.model.Material;
import dev.camwall.simulator.model.ModelSpace;
import java.util.Random;

/** Freight. */
public final class Goods {
    private static final int[] CARTONS = {0xb08c5c, 0xa07c50, 0xbc9c70, 0xc4c8c8, 0xa88458, 0x98744c};
    private static final int[] CONTAINERS = {0x984434, 0x34587c, 0x48705c, 0xb07c38, 0x8c9094, 0x6c3838};

    private Goods() {}

    /** Up to 1.3 m high. */
    public static void pallet(ModelSpace pallet, Random random) {
        Material carton = plain(CARTONS[random.nextInt(CARTONS.length)]);
        pallet.box(-.55, 0, -.55, .55, .13, .55, plain(0x8c7454));
        for (int stack = 0; stack < 4; stack++) {
            double x = stack < 2 ? -.52 : .02;
            double z = stack % 2 * .54 - .52;
            int layers = 2 + random.nextInt(2);
            for (int layer = 0; layer < layers; layer++) {
                pallet.box(x, .14 + layer * .38, z, x + .5, .5 + layer * .38, z + .5, carton);
            }
        }
    }

    /** A pile of 6 m shipping containers. */
    public static void containers(ModelSpace pile, int count, Random random) {
        for (int level = 0; level < count; level++) {
            Material steel =
                    worn(CONTAINERS[random.nextInt(CONTAINERS.length)], .2).tiled(.3, 0);
            pile.box(-3, level * 2.6, -1.2, 3, level * 2.6 + 2.52, 1.2, steel);
        }
    }
}
