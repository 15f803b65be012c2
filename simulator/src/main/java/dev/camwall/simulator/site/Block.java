package dev.camwall.simulator.site;

import java.util.List;

/** A box of one colour (0xRRGGBB), whose top may be drawn in on all sides. Everything on the site is made of these. */
record Block(double x0, double y0, double x1, double y1, double z0, double z1, double inset, int rgb) {
    record Corner(double x, double y, double z) {}

    /** Indexes of corners, anticlockwise from outside and along a level edge first. Nobody sees the bottom. */
    static final List<List<Integer>> FACES = List.of(
            List.of(4, 5, 6, 7), List.of(0, 1, 5, 4), List.of(1, 2, 6, 5), List.of(2, 3, 7, 6), List.of(3, 0, 4, 7));

    List<Corner> corners() {
        return List.of(
                new Corner(x0, y0, z0),
                new Corner(x1, y0, z0),
                new Corner(x1, y1, z0),
                new Corner(x0, y1, z0),
                new Corner(x0 + inset, y0 + inset, z1),
                new Corner(x1 - inset, y0 + inset, z1),
                new Corner(x1 - inset, y1 - inset, z1),
                new Corner(x0 + inset, y1 - inset, z1));
    }
}
