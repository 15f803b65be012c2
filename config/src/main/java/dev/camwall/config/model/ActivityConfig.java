package dev.camwall.config.model;

import dev.camwall.media.presentation.Point;
import java.util.List;

/**
 * How a camera's picture is watched for movement.
 *
 * @param sensitivity from 0 to 1
 * @param ignore polygons that count for nothing, also in the check for tampering. Like masks, they are in fractions of the
 *     picture as the camera sends it.
 * @param alarm whether activity raises one
 */
public record ActivityConfig(boolean enabled, double sensitivity, List<List<Point>> ignore, boolean alarm) {
    public static final ActivityConfig DEFAULT = new ActivityConfig(true, 0.5, List.of(), false);
    public static final ActivityConfig OFF = new ActivityConfig(false, 0.5, List.of(), false);
}
