package dev.camwall.client.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.renderer.overlay.Theme;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A rectangle of 0xRRGGBB pixels. Its geometry follows the documented layout, and borrows none of the renderer's. */
public final class Pixels {
    /** The amber of a tile in trouble. */
    public static final int WARNING = 0xFFC233;

    /** The green of a live tile's dot. */
    public static final int LIVE = 0x3DD68C;

    /** For each channel. It allows for compression, and not for a wrong colour matrix or range. */
    private static final int TOLERANCE = 7;
    /** The gap between tiles, and the rounding of their edges. */
    private static final int EDGE_SLACK = 4;

    /** The edge of an active tile, and the gap beside it. */
    private static final int RIM = 6;

    private static final int MARK_WIDTH = 39;
    private static final int MARK_HEIGHT = 12;
    private static final int BADGE_WIDTH = 100;
    private static final int TIMELINE_HEIGHT = 128;

    private final int width;
    private final int height;
    private final int[] rgb;

    Pixels(int width, int height, int[] rgb) {
        this.width = width;
        this.height = height;
        this.rgb = rgb;
    }

    public static Pixels ofPng(byte[] png) throws IOException {
        var image = ImageIO.read(new ByteArrayInputStream(png));
        int width = image.getWidth();
        int height = image.getHeight();
        return new Pixels(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    }

    /** From the bytes R, G and B of each pixel, top row first. */
    public static Pixels ofRgb(int width, int height, ByteBuffer bytes) {
        byte[] row = new byte[3 * width];
        int[] rgb = new int[width * height];
        for (int y = 0; y < height; y++) {
            bytes.get(y * row.length, row);
            for (int x = 0; x < width; x++) {
                rgb[y * width + x] = (row[3 * x] & 255) << 16 | (row[3 * x + 1] & 255) << 8 | (row[3 * x + 2] & 255);
            }
        }
        return new Pixels(width, height, rgb);
    }

    /** As {@code --size} spells it. */
    public String size() {
        return width + "x" + height;
    }

    /** One of a wall's tiles, in ceil(sqrt(count)) columns. */
    public Pixels tile(int index, int count) {
        int columns = (int) Math.ceil(Math.sqrt(count));
        int rows = (count + columns - 1) / columns;
        int column = index % columns;
        int row = index / columns;
        return crop(column * width / columns, row * height / rows, width / columns, height / rows);
    }

    /** Where a picture of this shape belongs in a tile. */
    public Pixels picture(double aspect) {
        int across = (int) Math.min(width, Math.round(height * aspect));
        int down = (int) Math.min(height, Math.round(width / aspect));
        return crop((width - across) / 2, (height - down) / 2, across, down);
    }

    /** What a window of ordinary scale leaves to its tiles while the timeline is open. */
    public Pixels aboveTimeline() {
        return crop(0, 0, width, height - TIMELINE_HEIGHT);
    }

    /** A tile without the pixels that its activity may change. */
    public Pixels withoutRim() {
        return crop(RIM, RIM, width - 2 * RIM, height - 2 * RIM);
    }

    /** The middle half, which nothing may cover on a live tile. */
    public Pixels middle() {
        return part(0.25, 0.25, 0.75, 0.75);
    }

    /** In fractions of this rectangle. */
    public Pixels part(double left, double top, double right, double bottom) {
        return crop((int) (left * width), (int) (top * height), (int) ((right - left) * width), (int)
                ((bottom - top) * height));
    }

    Pixels crop(int left, int top, int across, int down) {
        assertThat(left >= 0 && top >= 0 && across > 0 && down > 0 && left + across <= width && top + down <= height)
                .as("%dx%d at %d,%d lies within %s", across, down, left, top, size())
                .isTrue();
        int[] part = new int[across * down];
        for (int y = 0; y < down; y++) {
            System.arraycopy(rgb, (top + y) * width + left, part, y * across, across);
        }
        return new Pixels(across, down, part);
    }

    /** From 0 to 1. */
    public double shareOf(int colour) {
        return (double) IntStream.of(rgb).filter(pixel -> near(pixel, colour)).count() / rgb.length;
    }

    /** The green of the pixel at these fractions of this rectangle. */
    public double brightnessAt(double x, double y) {
        int row = (int) (y * height);
        return (rgb[row * width + (int) (x * width)] >> 8) & 255;
    }

    /** Whether this tile has amber writing in its top left corner. Thin strokes need not reach the full colour. */
    public boolean hasNote() {
        return IntStream.of(part(0.04, 0.06, 0.4, 0.16).rgb)
                .anyMatch(pixel -> ((pixel >> 16) & 255) > 190 && ((pixel >> 8) & 255) > 140 && (pixel & 255) < 70);
    }

    /** The wall's moving mark, at an ordinary monitor's scale. */
    public Pixels movingMark() {
        return crop(width - MARK_WIDTH, height - MARK_HEIGHT, MARK_WIDTH, MARK_HEIGHT);
    }

    /** The wall with its moving mark blacked out. */
    public Pixels withoutMovingMark() {
        int[] still = rgb.clone();
        for (int y = height - MARK_HEIGHT; y < height; y++) {
            Arrays.fill(still, (y + 1) * width - MARK_WIDTH, (y + 1) * width, 0);
        }
        return new Pixels(width, height, still);
    }

    /** Where the wall counts the cameras that are down, less the rows that a tile's outline may colour. */
    public Pixels badge() {
        return crop(width - MARK_WIDTH - BADGE_WIDTH, height - 17, BADGE_WIDTH, 12);
    }

    /** Whether any pixel has the colour. */
    public boolean has(int colour) {
        return shareOf(colour) > 0;
    }

    public boolean sameAs(Pixels other) {
        // A pixel's top byte is no colour, and an X server keeps whatever it is sent there.
        return size().equals(other.size())
                && IntStream.range(0, rgb.length).allMatch(i -> ((rgb[i] ^ other.rgb[i]) & 0xffffff) == 0);
    }

    /** Asserts that every pixel has the colour. */
    public void assertColour(int colour) {
        for (int i = 0; i < rgb.length; i++) {
            if (!near(rgb[i], colour)) {
                throw new AssertionError("expected #%06x, but pixel %d,%d of %s is #%06x"
                        .formatted(colour & 0xffffff, i % width, i / width, size(), rgb[i] & 0xffffff));
            }
        }
    }

    /** Asserts that what is not background in this tile is as wide and as high as a picture of this shape. */
    public void assertPictureShape(double aspect) {
        Pixels whole = picture(aspect);
        // A moving card's tile may have the dashed edge, which is partly background too.
        Pixels inner = withoutRim();
        Pixels expected = whole.crop(0, 0, Math.min(whole.width, inner.width), Math.min(whole.height, inner.height));
        double across = inner.width
                * (1 - inner.crop(0, inner.height / 2, inner.width, 1).shareOf(Theme.BACKGROUND));
        int column = (inner.width + expected.width / 2) / 2;
        double down = inner.height * (1 - inner.crop(column, 0, 1, inner.height).shareOf(Theme.BACKGROUND));
        assertThat(Math.abs(across - expected.width))
                .as("error in the width of %s", expected.size())
                .isLessThanOrEqualTo(EDGE_SLACK);
        assertThat(Math.abs(down - expected.height))
                .as("error in the height of %s", expected.size())
                .isLessThanOrEqualTo(EDGE_SLACK);
    }

    private static boolean near(int one, int other) {
        for (int shift = 0; shift < 24; shift += 8) {
            if (Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) > TOLERANCE) {
                return false;
            }
        }
        return true;
    }
}
