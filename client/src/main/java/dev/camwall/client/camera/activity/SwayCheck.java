package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;

/** Tells a new thing in the view from a part of the background that the wind has pushed aside, such as a branch. */
final class SwayCheck {
    /** The furthest push, in cells. */
    private static final int REACH = 3;
    /** The largest blob that is worth the search, in cells of its box. */
    private static final int LARGEST_AREA = 600;
    /** A push explains a blob if it leaves less than this share of the misfit. */
    private static final double EXPLAINED = 0.45;

    private final BackgroundModel background;

    SwayCheck(BackgroundModel background) {
        this.background = background;
    }

    /** The blob must be of the current look. */
    boolean explains(Blob blob) {
        if (blob.width() * blob.height() > LARGEST_AREA) {
            return false;
        }
        double bound = EXPLAINED * misfit(blob, 0, 0, Double.MAX_VALUE);
        for (int y = -REACH; y <= REACH; y++) {
            for (int x = -REACH; x <= REACH; x++) {
                if (misfit(blob, x, y, bound) < bound) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The squared differences from the shifted background, in and beside a blob. It stops adding past the bound. */
    private double misfit(Blob blob, int shiftX, int shiftY, double bound) {
        double sum = 0;
        for (int y = Math.max(0, blob.top() - 1); y < Math.min(HEIGHT, blob.bottom() + 1) && sum < bound; y++) {
            int fromRow = Math.max(0, Math.min(HEIGHT - 1, y + shiftY));
            for (int x = Math.max(0, blob.left() - 1); x < Math.min(WIDTH, blob.right() + 1); x++) {
                int cell = y * WIDTH + x;
                int from = fromRow * WIDTH + Math.max(0, Math.min(WIDTH - 1, x + shiftX));
                // An ignored cell has no level to be pushed, or to be hidden.
                boolean known = !background.isIgnored(cell) && !background.isIgnored(from);
                double error = background.level(cell) - background.mean(known ? from : cell);
                sum += error * error;
            }
        }
        return sum;
    }
}
