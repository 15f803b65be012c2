package dev.camwall.client.camera.activity;

import static dev.camwall.client.camera.activity.ActivityDetector.HEIGHT;
import static dev.camwall.client.camera.activity.ActivityDetector.WIDTH;

/** How a picture lies on the background: shifted by cells, and rolled about its middle by a small angle in radians. */
record Shake(double x, double y, double roll) {
    static final Shake NONE = new Shake(0, 0, 0);

    /** The column of the picture that shows a place of the background. */
    double xOf(double column, double row) {
        return column + x - roll * (row - HEIGHT / 2.0);
    }

    /** The row of the picture that shows a place of the background. */
    double yOf(double column, double row) {
        return row + y + roll * (column - WIDTH / 2.0);
    }

    /** About how many cells apart the two put a place. */
    double distanceTo(Shake other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y) + Math.abs(roll - other.roll) * HEIGHT / 2;
    }
}
