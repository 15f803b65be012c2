package dev.camwall.client.camera;

/**
 * How long a reading holds. All are instants on the steady clock.
 *
 * @param liveUntilNanos from then on a live camera is stale, unless a newer reading says otherwise
 * @param runningUntilNanos from then on the wall counts as stopped, and nothing is known to be well
 */
public record Validity(long takenNanos, long liveUntilNanos, long runningUntilNanos) {}
