package dev.camwall.simulator.stream;

/** Decides when one viewer's frames leave. It lasts as long as one fault does. Loop thread only. */
interface SendPolicy {
    /** Sends what may leave now, and returns the nanoseconds until it should be asked again. */
    long send(FrameSender sender, long nowNanos);

    /** Whether a new viewer can be brought from the latest key frame up to the present. */
    default boolean canCatchUp() {
        return true;
    }
}
