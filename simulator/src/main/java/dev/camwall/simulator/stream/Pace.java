package dev.camwall.simulator.stream;

/** Decides when one viewer's frames leave. It lasts as long as one fault does. Loop thread only. */
interface Pace {
    /** Sends what may leave now, and returns the nanoseconds until it should be asked again. */
    long send(Outbox outbox, long nowNanos);

    /** Whether a new viewer can be brought from the latest key frame up to the present. */
    default boolean canCatchUp() {
        return true;
    }
}
