package dev.camwall.simulator.picture;

/** One 4:2:0 picture in BT.709, limited range. Colours go in as 0xRRGGBB. */
public final class YuvPicture {
    private final int width;
    private final int height;
    private final byte[] luma;
    private final byte[] blue;
    private final byte[] red;

    public YuvPicture(int width, int height) {
        this.width = width;
        this.height = height;
        luma = new byte[width * height];
        blue = new byte[width * height / 4];
        red = new byte[width * height / 4];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The samples themselves, with no padding. So are the two planes of chroma. */
    public byte[] luma() {
        return luma;
    }

    public byte[] blue() {
        return blue;
    }

    public byte[] red() {
        return red;
    }

    /** Sets the four pixels that share one chroma sample; x and y are even. */
    public void setQuad(int x, int y, int topLeft, int topRight, int bottomLeft, int bottomRight) {
        int at = y * width + x;
        luma[at] = lumaOf(topLeft);
        luma[at + 1] = lumaOf(topRight);
        luma[at + width] = lumaOf(bottomLeft);
        luma[at + width + 1] = lumaOf(bottomRight);
        int redBlue = (topLeft & 0xff00ff) + (topRight & 0xff00ff) + (bottomLeft & 0xff00ff) + (bottomRight & 0xff00ff);
        int r = redBlue >> 16;
        int g = ((topLeft & 0xff00) + (topRight & 0xff00) + (bottomLeft & 0xff00) + (bottomRight & 0xff00)) >> 8;
        int b = redBlue & 0xffff;
        int chromaAt = y / 2 * (width / 2) + x / 2;
        blue[chromaAt] = (byte) (128 + ((-6596 * r - 22188 * g + 28784 * b + (1 << 17)) >> 18));
        red[chromaAt] = (byte) (128 + ((28784 * r - 26145 * g - 2639 * b + (1 << 17)) >> 18));
    }

    /** Shows a window of another picture, given in fractions of that. */
    public void fillFrom(YuvPicture other, double left, double top, double size) {
        PlaneScaler.scale(other.luma, other.width, luma, width, left, top, size);
        PlaneScaler.scale(other.blue, other.width / 2, blue, width / 2, left, top, size);
        PlaneScaler.scale(other.red, other.width / 2, red, width / 2, left, top, size);
    }

    public static byte lumaOf(int rgb) {
        return (byte)
                (16 + ((11966 * (rgb >> 16 & 255) + 40254 * (rgb >> 8 & 255) + 4064 * (rgb & 255) + 32768) >> 16));
    }
}
