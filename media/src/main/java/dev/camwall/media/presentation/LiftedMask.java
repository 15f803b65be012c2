package dev.camwall.media.presentation;

/** A mask that is no longer in force. It stays on the pictures that were taken until it was lifted. */
public record LiftedMask(Mask mask, long liftedNanos) {
    public boolean covers(long takenNanos) {
        return liftedNanos - takenNanos >= 0;
    }
}
