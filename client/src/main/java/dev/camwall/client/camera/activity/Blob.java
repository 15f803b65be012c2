package dev.camwall.client.camera.activity;

/**
 * Adjoining cells that have all become brighter, or all darker. Positions are in cells.
 *
 * @param sign 1 for brighter, -1 for darker
 * @param strength the sum of its cells' unexplained differences, each as a multiple of that cell's tolerance
 * @param large whether it is too large to be a raindrop or a leaf
 * @param lingers whether it covers part of what it covered at the look before
 * @param onDetail whether the background there has more contrast than the blob has with it
 * @param x its centre of mass, with {@code y}
 * @param right the first column past it, as {@code bottom} is the first row
 */
record Blob(
        int sign,
        double strength,
        boolean large,
        boolean lingers,
        boolean onDetail,
        double x,
        double y,
        int left,
        int top,
        int right,
        int bottom) {
    double distanceTo(Blob other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }
}
