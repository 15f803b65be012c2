package dev.camwall.simulator.model;

import static dev.camwall.simulator.model.Vec.v;

/**
 * A scene's light and air. Indoors, the sun stands for the ceiling lights.
 *
 * @param toSun the direction of the one light that casts shadows
 * @param hazeMetres the distance at which half of a colour has turned to the horizon's
 */
public record Atmosphere(
        Vec toSun, int sun, int ambient, int zenith, int horizon, double hazeMetres, boolean infrared) {
    public static final Atmosphere DAY =
            new Atmosphere(v(-.6, .75, -.3), 0xfff2d8, 0xa0acc0, 0x7fa0c6, 0xc9d3da, 260, false);
    public static final Atmosphere OVERCAST =
            new Atmosphere(v(.4, .9, -.3), 0xa8a8a4, 0xb8bec8, 0x98a4b2, 0xc0c6cb, 150, false);
    public static final Atmosphere DUSK =
            new Atmosphere(v(.8, .33, .25), 0xf0b078, 0x848cac, 0x445a86, 0xd8ac8c, 320, false);
    public static final Atmosphere NIGHT =
            new Atmosphere(v(.3, .9, -.3), 0x384258, 0x3c445c, 0x0a101e, 0x222a3c, 110, false);
    public static final Atmosphere INFRARED =
            new Atmosphere(v(-.5, .7, -.5), 0x606060, 0x484848, 0x0a0a0a, 0x262626, 50, true);
    public static final Atmosphere INDOORS =
            new Atmosphere(v(.25, 1, -.18), 0x8c8a84, 0xb2b2b4, 0xb4c8dc, 0xb0b4b8, 220, false);
    public static final Atmosphere DIM =
            new Atmosphere(v(.1, 1, -.1), 0x485464, 0x6c7c94, 0x101820, 0x1c2838, 60, false);

    private static final Atmosphere EVENING =
            new Atmosphere(v(-.7, .4, -.55), 0xffc490, 0x8890b0, 0x445a86, 0xd8ac8c, 320, false);

    /** The same place late in the day. */
    public Atmosphere evening() {
        return equals(INDOORS) ? new Atmosphere(toSun, 0x6c5c48, 0x786c68, 0x283858, 0x54506c, 220, false) : EVENING;
    }
}
