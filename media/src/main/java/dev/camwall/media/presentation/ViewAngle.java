package dev.camwall.media.presentation;

/** From where the site is seen. */
public enum ViewAngle {
    PERSPECTIVE,
    /** From above, as on the plan. */
    TOP,
    /** From the plan's bottom edge: x to the right, z up. */
    FRONT,
    /** From the plan's right edge: y to the right, z up. */
    SIDE,
    /** The other four at once. */
    QUAD;

    /** Whether it shows heights, and nothing of the floor but a line. */
    public boolean isElevation() {
        return this == FRONT || this == SIDE;
    }
}
