package dev.camwall.simulator.paint;

import dev.camwall.simulator.model.Vec;

/** A level pinhole camera over a grid of samples. The focal length is in samples. */
record Pinhole(Vec eye, Vec right, Vec up, Vec forward, double focal, int width, int height) {
    static Pinhole aim(Vec eye, Vec target, double fovDegrees, int width, int height) {
        Vec forward = target.minus(eye).unit();
        Vec right = Vec.UP.cross(forward).unit();
        double focal = width / 2.0 / Math.tan(Math.toRadians(fovDegrees / 2));
        return new Pinhole(eye, right, forward.cross(right), forward, focal, width, height);
    }

    Pinhole flipped() {
        return new Pinhole(eye, right.times(-1), up, forward, focal, width, height);
    }

    /** Sees what a mirror on the ground shows this lens, on a coarser grid. */
    Pinhole underground(int shrink) {
        return new Pinhole(
                eye.reflected(),
                right.reflected(),
                up.reflected(),
                forward.reflected(),
                focal / shrink,
                width / shrink,
                height / shrink);
    }

    /** A point in the lens's own axes, where z is the depth. */
    Vec view(Vec point) {
        Vec offset = point.minus(eye);
        return new Vec(offset.dot(right), offset.dot(up), offset.dot(forward));
    }

    double column(Vec viewed) {
        return width / 2.0 + focal * viewed.x() / viewed.z();
    }

    double row(Vec viewed) {
        return height / 2.0 - focal * viewed.y() / viewed.z();
    }

    /** The step through a sample's centre that adds one to the depth. */
    Vec ray(int column, int row) {
        return forward.plus(right, (column + .5 - width / 2.0) / focal).plus(up, (height / 2.0 - row - .5) / focal);
    }
}
