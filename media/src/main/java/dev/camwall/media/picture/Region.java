package dev.camwall.media.picture;

/** A part of a picture, in fractions of it from the top left corner. */
public record Region(double x, double y, double width, double height) {
    public static final Region WHOLE = new Region(0, 0, 1, 1);

    /** Whether its top left corner is the picture's. */
    public boolean startsAtCorner() {
        return x == 0 && y == 0;
    }

    /** The given part of this part, in fractions of the whole. */
    public Region part(Region inner) {
        return new Region(x + inner.x * width, y + inner.y * height, inner.width * width, inner.height * height);
    }
}
