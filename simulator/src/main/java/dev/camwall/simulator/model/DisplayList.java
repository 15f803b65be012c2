package dev.camwall.simulator.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What a scene has built, in the world's axes. */
public record DisplayList(Vec toSun, List<Face> faces, List<Lamp> lamps, List<Glow> glows, List<Shade> shades) {
    /** A flat convex polygon, seen only from its normal's side. A curved one is lit as if round about a core. */
    public record Face(List<Vec> corners, Vec normal, Material material, Form form, Vec core, Vec axis) {}

    public enum Form {
        /** Casts no shadow, so that a room's shell lets the light in. */
        SHEET,
        FLAT,
        CURVED
    }

    /** Its light has fallen to a quarter at the reach. The colour is linear. */
    public record Lamp(Vec at, Vec colour, double reach) {}

    /** A halo in the air. */
    public record Glow(Vec at, double radius, int rgb) {}

    /** A soft, dark rectangle on the ground, whose length lies along a direction. */
    public record Shade(Vec centre, Vec along, double halfWidth, double halfLength, double blur, double strength) {}

    /** Of what the builder puts into the world. */
    public static DisplayList of(Atmosphere atmosphere, Consumer<ModelSpace> builder) {
        DisplayList list = new DisplayList(
                atmosphere.toSun().unit(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        builder.accept(new ModelSpace(list, Vec.ZERO, 0));
        return list;
    }
}
