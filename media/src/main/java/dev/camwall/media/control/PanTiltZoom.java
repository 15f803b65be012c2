package dev.camwall.media.control;

import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Steers one camera. Any thread may call, and no call waits. Of orders not yet sent, the newest wins. */
public interface PanTiltZoom {
    /** A position that the camera has stored. Both texts are the camera's. */
    record Preset(String token, String name) {}

    record Abilities(boolean turns, boolean zooms, List<Preset> presets) {
        public static final Abilities NONE = new Abilities(false, false, List.of());

        public Abilities {
            presets = List.copyOf(presets);
        }

        public boolean isSteerable() {
            return !equals(NONE);
        }
    }

    /** None until the camera has answered, and for a fixed camera. */
    Abilities abilities();

    /** The camera stops by itself after {@code hold}, unless another call comes first. Repeating a call is cheap. */
    void move(Velocity velocity, Duration hold);

    /** Is repeated until the camera confirms it. */
    void stop();

    void goTo(Preset preset);

    /** Why the latest order failed, or the camera has never answered. Empty again after a success. */
    Optional<StreamFault> trouble();

    /** Stops the camera if it may be moving. The future always completes normally, and within a second. */
    CompletableFuture<Void> close();
}
