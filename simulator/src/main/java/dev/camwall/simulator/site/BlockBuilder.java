package dev.camwall.simulator.site;

import java.util.ArrayList;
import java.util.List;

/** Somewhere to put blocks, and the things that both floors have. Its colours are calm, so that markers stand out. */
final class BlockBuilder {
    static final int WALL = 0x8e9aab;
    static final int ROOM = 0x3a4452;
    static final int PASSAGE = 0x465262;
    static final int WOOD = 0x857562;
    static final int STEEL = 0x66748a;
    static final int DARK = 0x20262f;
    static final int CLOTH = 0x4a7078;

    private static final double HALF_WALL = .15;
    private static final double LAYER_METRES = .04;

    final List<Block> blocks = new ArrayList<>();

    void box(double x0, double y0, double x1, double y1, double z0, double z1, int rgb) {
        blocks.add(new Block(x0, y0, x1, y1, z0, z1, 0, rgb));
    }

    /** A block about a centre. */
    void taper(double x, double y, double width, double depth, double z0, double z1, double inset, int rgb) {
        blocks.add(new Block(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2, z0, z1, inset, rgb));
    }

    /** Ground, from layer 0 to layer 2. All lie below z = 0, where a map draws what the cameras cover. */
    void pave(double x0, double y0, double x1, double y1, int layer, int rgb) {
        box(x0, y0, x1, y1, (layer - 4) * LAYER_METRES, (layer - 3) * LAYER_METRES, rgb);
    }

    /** A wall along x. Each two stops are the ends of one stretch, and between stretches are doorways. */
    void wallAcross(double y, double height, double... stops) {
        for (int at = 0; at < stops.length; at += 2) {
            box(stops[at] - HALF_WALL, y - HALF_WALL, stops[at + 1] + HALF_WALL, y + HALF_WALL, -.1, height, WALL);
        }
    }

    /** The same along y. */
    void wallUp(double x, double height, double... stops) {
        for (int at = 0; at < stops.length; at += 2) {
            box(x - HALF_WALL, stops[at] + HALF_WALL, x + HALF_WALL, stops[at + 1] - HALF_WALL, -.1, height, WALL);
        }
    }

    /** Two desks that face each other, with screens and chairs. */
    void desks(double x, double y) {
        taper(x, y, 1.8, 1.6, 0, .75, 0, WOOD);
        taper(x, y, .8, .14, .75, 1.2, 0, DARK);
        taper(x, y - 1.25, .5, .5, 0, .6, .04, CLOTH);
        taper(x, y + 1.25, .5, .5, 0, .6, .04, CLOTH);
    }

    /** They rise towards y, over 3.5 m. */
    void stairs(double x0, double x1, double y) {
        for (int step = 0; step < 10; step++) {
            box(x0, y + .35 * step, x1, y + .35 * (step + 1), 0, .25 * (step + 1), step % 2 == 0 ? STEEL : 0x76849a);
        }
    }
}
