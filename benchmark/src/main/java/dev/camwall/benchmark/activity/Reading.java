package dev.camwall.benchmark.activity;

import dev.camwall.benchmark.scene.Answer;
import org.jspecify.annotations.Nullable;

/**
 * What a detector says after one frame.
 *
 * @param active null while it does not judge
 */
public record Reading(@Nullable Boolean active, Answer.@Nullable Kind tampering) {
    static final Reading UNWATCHED = new Reading(null, null);

    boolean isMarked() {
        return Boolean.TRUE.equals(active);
    }
}
