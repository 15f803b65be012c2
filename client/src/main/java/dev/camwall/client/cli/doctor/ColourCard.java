package dev.camwall.client.cli.doctor;

import dev.camwall.media.picture.Still;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Checks the picture of the card clips: four coloured quarters. */
final class ColourCard {
    /** In reading order. */
    private static final int[] COLOURS = {0xdc2828, 0x28c83c, 0x283cdc, 0xe6e6e6};

    /** The wrong matrix or range is off by more. */
    private static final int TOLERANCE = 8;

    /** Shares of a quarter's sides, clear of its edges and of a tile's labels. */
    private static final double[] SPOTS = {0.3, 0.4, 0.5, 0.6};

    private ColourCard() {}

    /** Of a card that is stretched over one of so many equal columns. Empty if it is right. */
    static String fault(Still screen, int column, int columns) {
        for (int quarter = 0; quarter < COLOURS.length; quarter++) {
            for (double across : SPOTS) {
                for (double down : SPOTS) {
                    int x = (int) (screen.width() * (column + (quarter % 2 + across) / 2) / columns);
                    int y = (int) (screen.height() * ((quarter < 2 ? 0 : 1) + down) / 2);
                    int seen = colourAt(screen, x, y);
                    if (differ(seen, COLOURS[quarter])) {
                        return "wrong pixels, #%06x in place of #%06x".formatted(seen, COLOURS[quarter]);
                    }
                }
            }
        }
        return "";
    }

    private static int colourAt(Still screen, int x, int y) {
        int at = (y * screen.width() + x) * Still.PIXEL_BYTES;
        ByteBuffer rgb = screen.rgb();
        return (rgb.get(at) & 0xff) << 16 | (rgb.get(at + 1) & 0xff) << 8 | (rgb.get(at + 2) & 0xff);
    }

    private static boolean differ(int one, int other) {
        return IntStream.of(0, 8, 16)
                .anyMatch(shift -> Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)) > TOLERANCE);
    }
}
