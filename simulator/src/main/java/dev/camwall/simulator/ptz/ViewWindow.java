package dev.camwall.simulator.ptz;

/** The part of a panorama that a camera sees, in fractions of it from the top left. It has the panorama's shape. */
record ViewWindow(double left, double top, double size) {
    private static final double WIDEST = 0.4;
    private static final double MOST_ZOOM = 3;
    /** How far the centre moves either way: as far as keeps the widest view inside. */
    private static final double REACH = (1 - WIDEST) / 2;

    static ViewWindow at(Ptz position) {
        double size = WIDEST / Math.pow(MOST_ZOOM, position.zoom());
        return new ViewWindow(0.5 + REACH * position.pan() - size / 2, 0.5 - REACH * position.tilt() - size / 2, size);
    }

    Ptz position() {
        return new Ptz(
                (left + size / 2 - 0.5) / REACH,
                (0.5 - top - size / 2) / REACH,
                Math.log(WIDEST / size) / Math.log(MOST_ZOOM));
    }
}
