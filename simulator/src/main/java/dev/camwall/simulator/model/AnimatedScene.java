package dev.camwall.simulator.model;

import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;

/**
 * A place, and what happens there.
 *
 * @param seconds the length of the loop, an even number
 * @param fovDegrees the horizontal field of view
 * @param set builds what stands still
 * @param action builds what moves, at a time from 0 to 1; both ends must look the same
 */
public record AnimatedScene(
        String name,
        int seconds,
        Atmosphere atmosphere,
        Vec eye,
        Vec target,
        double fovDegrees,
        Consumer<ModelSpace> set,
        ObjDoubleConsumer<ModelSpace> action) {}
