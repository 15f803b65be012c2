package dev.camwall.client.view;

import dev.camwall.client.command.Command;
import dev.camwall.config.model.Fisheye;
import dev.camwall.renderer.geometry.Zoom;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How the operator is looking at the camera in one tile.
 *
 * @param turned a fisheye view that lasts until the wall is reset
 * @param glimpse one that lies over it, and ends as a zoom does
 */
record Closeup(@Nullable String camera, Zoom zoom, Fisheye.@Nullable View turned, Fisheye.@Nullable View glimpse) {
    static final Closeup NONE = new Closeup(null, Zoom.NONE, null, null);

    /** It ends when another camera comes into the tile. */
    Closeup on(@Nullable String present) {
        return Objects.equals(present, camera) ? this : new Closeup(present, Zoom.NONE, null, null);
    }

    Closeup zoomed(Zoom other) {
        return new Closeup(camera, other, turned, glimpse);
    }

    Closeup after(Command.SetView set) {
        boolean glimpsing = set.term() == Command.SetView.Term.GLIMPSE
                || (set.term() == Command.SetView.Term.AS_IT_IS && glimpse != null);
        return glimpsing
                ? new Closeup(camera, Zoom.NONE, turned, set.view())
                : new Closeup(camera, Zoom.NONE, set.view(), null);
    }

    Closeup rested() {
        return new Closeup(camera, Zoom.NONE, turned, null);
    }

    boolean isClose() {
        return zoom.isOn() || glimpse != null;
    }

    Fisheye.@Nullable View view() {
        return glimpse != null ? glimpse : turned;
    }
}
