package dev.camwall.client.camera.watch;

import dev.camwall.media.picture.Region;
import java.util.List;

/**
 * Movement with no long pause in it. The instants are on the steady clock.
 *
 * @param sinceNanos when it began. It tells one activity of a camera from the next.
 * @param lastNanos when something last moved
 * @param boxes where that was, in fractions of the picture as the camera sends it, the largest first
 */
public record Activity(long sinceNanos, long lastNanos, List<Region> boxes) {
    public Activity {
        boxes = List.copyOf(boxes);
    }
}
