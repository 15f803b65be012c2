package dev.camwall.media.picture;

/** How Y, U and V turn into R, G and B. */
public record ColorSpace(Matrix matrix, boolean fullRange) {
    /** The weights of red and blue in luma, from the ITU-R recommendations of these names. */
    public enum Matrix {
        BT601(0.299, 0.114),
        BT709(0.2126, 0.0722),
        BT2020(0.2627, 0.0593);

        private final double red;
        private final double blue;

        Matrix(double red, double blue) {
            this.red = red;
            this.blue = blue;
        }

        /** For a stream that does not say: high definition is BT.709, and what is smaller is BT.601. */
        public static Matrix usualFor(int width, int height) {
            return width >= 1280 || height > 576 ? BT709 : BT601;
        }

        public double red() {
            return red;
        }

        public double blue() {
            return blue;
        }
    }
}
