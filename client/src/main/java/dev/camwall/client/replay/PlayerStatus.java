package dev.camwall.client.replay;

import dev.camwall.media.stream.StreamFault;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a player is doing at its playhead.
 *
 * @param shown when the picture last given to the targets was taken; null before the first
 * @param previous where a step back goes: the frame before the one shown or, in a gap, the end of the recording before
 *     it. Null if there is none, or it is not known yet.
 * @param next likewise the frame after it, or the start of the next recording
 * @param fault only if it has failed
 */
public record PlayerStatus(
        State state,
        @Nullable Instant shown,
        @Nullable Instant previous,
        @Nullable Instant next,
        @Nullable StreamFault fault) {
    /** Only while it is {@code SHOWING} is the targets' picture that of the playhead. */
    public enum State {
        LOADING,
        /** It waits for one of the recorder's sessions. */
        QUEUED,
        SHOWING,
        NO_RECORDING,
        /** It tries again by itself. */
        FAILED,
        /** Pictures come, but the archive or the CPU cannot keep up with the playhead. */
        TOO_SLOW
    }

    /** Whether waiting would bring nothing more. */
    public boolean isSettled() {
        return state != State.LOADING && state != State.QUEUED;
    }
}
