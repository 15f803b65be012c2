package dev.camwall.client.camera;

import dev.camwall.client.feed.FeedStatus;
import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A camera's state and the reason for it.
 *
 * @param cause a few plain words for the tile, or none
 * @param error the cause with its detail, for the log and the API
 */
public record Verdict(State state, String cause, @Nullable String error) {
    private static final String AWAITING_KEY = "waiting for a key frame";

    /** The picture decides whether a camera is live. The connection only explains why it is not. */
    static Verdict of(@Nullable Duration pictureAge, Duration staleAfter, FeedStatus feed) {
        if (pictureAge != null && pictureAge.compareTo(staleAfter) <= 0) {
            return new Verdict(State.LIVE, "", null);
        }
        StreamFault fault = feed.fault();
        if (fault != null) {
            State state = fault.cause().isLogin() ? State.UNAUTHORIZED : State.OFFLINE;
            return new Verdict(state, fault.cause().words(), fault.message());
        }
        if (pictureAge == null) {
            return new Verdict(State.CONNECTING, feed.awaitingKey() ? AWAITING_KEY : "", null);
        }
        String cause = feed.awaitingKey() ? AWAITING_KEY : "no new picture";
        return new Verdict(State.STALE, cause, cause);
    }
}
