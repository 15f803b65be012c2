package dev.camwall.client.camera;

import org.jspecify.annotations.Nullable;

/**
 * A camera's state and the reason for it.
 *
 * @param cause a few plain words for the tile, or none
 * @param error for a camera that is down: the cause with its detail, for the log and the API
 */
public record Verdict(State state, String cause, @Nullable String error) {
    static final Verdict WALL_STOPPED = stale("wall stopped", "the wall is not running, so it cannot tell");
    static final Verdict NO_NEW_PICTURE = stale("no new picture", "none has reached the screen in time");

    static Verdict well(State state) {
        return new Verdict(state, "", null);
    }

    static Verdict stale(String cause, String detail) {
        return new Verdict(State.STALE, cause, cause + ": " + detail);
    }
}
