package dev.camwall.media.picture;

/** How a picture's samples turn into light. */
public record ColorSpace(Matrix matrix, boolean fullRange, Transfer transfer, Siting siting) {
    /** Of a picture that is R, G and B already. */
    public static final ColorSpace RGB = new ColorSpace(Matrix.NONE, true);

    /** The weights of red and blue in luma, from the ITU-R recommendations of these names. */
    public enum Matrix {
        BT601(0.299, 0.114),
        BT709(0.2126, 0.0722),
        BT2020(0.2627, 0.0593),
        /** For RGB. Where its luma is wanted, that is BT.709's. */
        NONE(0.2126, 0.0722);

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

    /** From signal to light. The last two are BT.2100's, with its primaries. */
    public enum Transfer {
        SDR,
        PQ,
        HLG
    }

    /** Where a chroma sample lies among the luma samples that share it. The order is that of H.273's numbers. */
    public enum Siting {
        LEFT(0, 0.5),
        CENTRE(0.5, 0.5),
        TOP_LEFT(0, 0),
        TOP(0.5, 0),
        BOTTOM_LEFT(0, 1),
        BOTTOM(0.5, 1);

        private final double x;
        private final double y;

        Siting(double x, double y) {
            this.x = x;
            this.y = y;
        }

        /** From 0 at the first of them to 1 at the last. */
        public double x() {
            return x;
        }

        public double y() {
            return y;
        }
    }

    /** Ordinary video. */
    public ColorSpace(Matrix matrix, boolean fullRange) {
        this(matrix, fullRange, Transfer.SDR, Siting.LEFT);
    }

    public boolean isRgb() {
        return matrix == Matrix.NONE;
    }

    public boolean isHdr() {
        return transfer != Transfer.SDR;
    }
}
