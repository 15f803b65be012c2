package dev.camwall.simulator.prop;

import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.model.Vec;
import java.util.function.ObjDoubleConsumer;

/** Movements that repeat exactly when the loop's time has gone from 0 to 1. */
public final class Motion {
    private Motion() {}

    /** From -1 to 1 and back, once for each unit of time. */
    public static double wave(double time) {
        return Math.sin(2 * Math.PI * time);
    }

    /** Eases from 0 to 1 between two times. */
    public static double ramp(double time, double start, double end) {
        double part = Math.max(0, Math.min(1, (time - start) / (end - start)));
        return part * part * (3 - 2 * part);
    }

    /**
     * Spaces copies of a prop along a line whose ends are out of sight. In one loop, each moves up to where the next
     * began. The prop is given its place, and how many metres it has come.
     */
    public static void convoy(
            ModelSpace place, Vec from, Vec to, int copies, double time, ObjDoubleConsumer<ModelSpace> prop) {
        Vec way = to.plus(from, -1);
        double heading = Math.toDegrees(Math.atan2(way.x(), way.z()));
        for (int copy = 0; copy < copies; copy++) {
            double part = (copy + time % 1) / copies;
            Vec at = from.plus(way, part);
            prop.accept(place.at(at.x(), at.y(), at.z(), heading), part * Math.hypot(way.x(), way.z()));
        }
    }
}
