package dev.camwall.simulator.prop;

import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.model.Vec;

/** Someone in a coat and trousers, with hair or a helmet. */
public record Person(int coat, int trousers, int skin, int hair) {
    public static final Person SUIT = new Person(0x2c3444, 0x262c38, 0xc89c80, 0x30241c);
    public static final Person RED = new Person(0x9c3c34, 0x2c3038, 0xd4ac90, 0x5c3c24);
    public static final Person CAMEL = new Person(0xb09468, 0x34445c, 0x8c6448, 0x1c1814);
    public static final Person SHIRT = new Person(0xb4c4d8, 0x3c3c44, 0xb48464, 0x241c18);
    public static final Person GREEN = new Person(0x4c6c58, 0x4c443c, 0xd4ac90, 0x9c8050);
    public static final Person WORKER = new Person(0xd8782c, 0x28344c, 0xc89c80, 0xe4e4dc);
    public static final Person MARSHAL = new Person(0xbccc44, 0x28344c, 0x8c6448, 0xdcb834);

    private static final double STRIDE_METRES = 1.45;

    /** Walks a line whose ends are out of sight; see {@link Motion#convoy}. */
    public void walk(ModelSpace place, Vec from, Vec to, int copies, double time) {
        double lap = Math.hypot(to.x() - from.x(), to.z() - from.z()) / copies;
        double stridesPerMetre = Math.round(lap / STRIDE_METRES) / lap;
        Motion.convoy(place, from, to, copies, time, (at, metres) -> stride(at, metres * stridesPerMetre));
    }

    /** In mid-walk, so many strides from the start. */
    public void stride(ModelSpace place, double strides) {
        pose(place, strides, 1, 0);
    }

    /** Paces up and down around a place, turning at each end. */
    public void pace(ModelSpace place, double halfLength, double time) {
        double sin = Motion.wave(time);
        double cos = Motion.wave(time + .25);
        double heading = Math.toDegrees(Math.atan2(-.45 * sin, halfLength * cos));
        long strides = Math.round(4.4 * halfLength / STRIDE_METRES);
        pose(place.at(.45 * cos, 0, halfLength * sin, heading), time * strides, .45 + .5 * Math.abs(cos), 0);
    }

    /** Stands, shifts about and gestures. */
    public void talk(ModelSpace place, double time) {
        pose(place.at(0, 0, 0, 14 * Motion.wave(time)), .2, .15, .7 + .3 * Motion.wave(3 * time));
    }

    private void pose(ModelSpace place, double strides, double vigour, double gesture) {
        place.footing(.17, .17, .2);
        place.shadow(.2, 1.7);
        ModelSpace body = place.at(0, .018 * vigour * (Motion.wave(2 * strides + .25) - 1), 0, 0);
        for (int side = -1; side <= 1; side += 2) {
            double phase = strides + side * .25;
            double swing = vigour * Motion.wave(phase);
            double lift = vigour * Math.max(0, Motion.wave(phase + .3));
            Vec knee = v(side * .095, .5 + .04 * lift, .19 * swing + .12 * lift);
            Vec foot = v(side * .095, .05 + .13 * lift, .35 * swing - .06 * lift);
            body.rod(v(side * .085, .94, 0), knee, .098, .07, plain(trousers));
            body.rod(knee, foot, .07, .052, plain(trousers));
            body.box(
                    foot.x() - .05,
                    foot.y() - .04,
                    foot.z() - .07,
                    foot.x() + .05,
                    foot.y() + .03,
                    foot.z() + .17,
                    plain(0x202024));
            double raised = side > 0 ? gesture : 0;
            Vec elbow = v(side * .245, 1.14, -.11 * swing - .02);
            Vec hand = v(side * .23, .88 + .3 * raised, .05 - .23 * swing + .26 * raised);
            body.rod(v(side * .195, 1.44, 0), elbow, .062, .052, plain(coat));
            body.rod(elbow, hand, .052, .04, plain(coat));
            body.rod(hand, hand.plus(hand.plus(elbow, -1), .3), .036, plain(skin));
            body.rod(v(side * .06, .86, 0), v(side * .085, 1.43, 0), .122, .128, plain(coat));
        }
        body.taper(v(-.23, 1.42, -.11), v(.23, 1.51, .11), .15, .05, .05, plain(coat));
        body.ball(0, 1.61, .02, .108, plain(skin));
        body.ball(0, 1.65, -.015, .113, plain(hair));
    }
}
