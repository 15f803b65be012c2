package dev.camwall.client.journal;

import dev.camwall.media.presentation.Mask;
import java.time.Instant;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A camera's picture from before or after tampering, as the renderer drew it. Nobody changes the array.
 *
 * @param masks those that are on it, as {@link #keysOf} names them
 */
@SuppressWarnings("ArrayRecordComponent")
public record TamperPicture(byte[] jpeg, Instant taken, Set<String> masks) {
    /** They are stored. None holds a line break. */
    public static Set<String> keysOf(Collection<Mask> masks) {
        return masks.stream()
                .map(mask -> mask.corners().stream()
                        .map(corner -> corner.x() + "," + corner.y())
                        .collect(Collectors.joining(" ", mask.pixelated() ? "pixelated " : "solid ", "")))
                .collect(Collectors.toUnmodifiableSet());
    }

    public boolean hides(Collection<Mask> needed) {
        return masks.containsAll(keysOf(needed));
    }
}
