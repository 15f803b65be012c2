package dev.camwall.simulator.paint;

import java.util.Random;

/** Repeatable noise from 0 to 1, with features one unit across. */
final class Noise {
    private static final double[] LATTICE = new Random(1).doubles(64 * 64).toArray();

    private Noise() {}

    static double cell(int u, int v) {
        return LATTICE[(v & 63) << 6 | (u & 63)];
    }

    static double smooth(double u, double v) {
        int column = (int) (u + 65536);
        int row = (int) (v + 65536);
        double across = ease(u + 65536 - column);
        double near = cell(column, row) * (1 - across) + cell(column + 1, row) * across;
        double far = cell(column, row + 1) * (1 - across) + cell(column + 1, row + 1) * across;
        return near + (far - near) * ease(v + 65536 - row);
    }

    static double cloudy(double u, double v) {
        return .5 * smooth(u, v) + .3 * smooth(2.3 * u + v, 2.3 * v - u) + .2 * smooth(6.1 * u - v, 6.1 * v + u);
    }

    /** An S-curve that holds at 0 and 1. */
    static double ease(double t) {
        return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
    }
}
