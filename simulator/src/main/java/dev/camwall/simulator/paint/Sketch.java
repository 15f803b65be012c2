package dev.camwall.simulator.paint;

import java.util.ArrayList;
import java.util.List;

/** What a scene has built, in the world's axes. */
final class Sketch {
    /** A flat convex polygon, seen only from its normal's side. A curved one is lit as if round about a core. */
    record Face(List<Vec> corners, Vec normal, Surface surface, Form form, Vec core, Vec axis) {}

    enum Form {
        /** Casts no shadow, so that a room's shell lets the light in. */
        SHEET,
        FLAT,
        CURVED
    }

    /** Its light has fallen to a quarter at the reach. The colour is linear. */
    record Lamp(Vec at, Vec colour, double reach) {}

    /** A halo in the air. */
    record Glow(Vec at, double radius, int rgb) {}

    /** A soft, dark rectangle on the ground, whose length lies along a direction. */
    record Shade(Vec centre, Vec along, double halfWidth, double halfLength, double blur, double strength) {}

    final Vec toSun;
    final List<Face> faces = new ArrayList<>();
    final List<Lamp> lamps = new ArrayList<>();
    final List<Glow> glows = new ArrayList<>();
    final List<Shade> shades = new ArrayList<>();

    Sketch(Mood mood) {
        toSun = mood.toSun().unit();
    }
}
