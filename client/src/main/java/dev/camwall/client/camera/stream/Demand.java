package dev.camwall.client.camera.stream;

import dev.camwall.media.picture.FrameTarget;
import dev.camwall.renderer.geometry.Size;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the wall wants of a camera.
 *
 * @param tile the largest size at which its whole picture is seen; null unless it is decoded
 * @param urgent it gets its main stream, and is the last to suffer under load
 * @param exact its pictures must have the loop filter, as for evidence
 */
public record Demand(Presence presence, @Nullable Size tile, boolean urgent, boolean exact, List<FrameTarget> targets) {
    public static final Demand HIDDEN = new Demand(Presence.HIDDEN, null, false, List.of());
    public static final Demand STANDBY = new Demand(Presence.STANDBY, null, false, List.of());

    public static final Demand WATCHED = new Demand(Presence.WATCHED, null, false, List.of());
    public static final Demand EXACT = new Demand(Presence.HIDDEN, null, false, true, List.of());
    public static final Demand DECODED = new Demand(Presence.READY, null, false, List.of());

    public Demand(Presence presence, @Nullable Size tile, boolean urgent, List<FrameTarget> targets) {
        this(presence, tile, urgent, false, targets);
    }

    /** What serves both. */
    public Demand and(Demand other) {
        if (equals(HIDDEN)) {
            return other;
        }
        return new Demand(
                presence.compareTo(other.presence) >= 0 ? presence : other.presence,
                tile == null || (other.tile != null && other.tile.height() > tile.height()) ? other.tile : tile,
                urgent || other.urgent,
                exact || other.exact,
                Stream.concat(targets.stream(), other.targets.stream())
                        .distinct()
                        .toList());
    }
}
