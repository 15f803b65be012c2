package dev.camwall.simulator.stream;

import java.time.Instant;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;

/**
 * What a replay needs of its recording.
 *
 * @param stamp when a frame was taken, by the recorder's clock
 * @param silent whether a fault holds everything back
 */
public record ReplaySource(
        CameraStream pictures,
        Footage footage,
        Timeline timeline,
        LongFunction<Instant> stamp,
        BooleanSupplier silent) {}
