package dev.camwall.config.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is done to a camera's picture, in this order. Places are in fractions, from the top left. */
public record PictureConfig(Color color, List<Mask> masks, List<Effect> effects, List<Text> texts) {
    public static final PictureConfig PLAIN = new PictureConfig(Color.AS_TAGGED, List.of(), List.of(), List.of());

    /** Null leaves that part to the stream's tags. */
    public record Color(
            @Nullable Matrix matrix,
            @Nullable Range range,
            @Nullable Transfer transfer) {
        public static final Color AS_TAGGED = new Color(null, null, null);
    }

    /** From YUV to RGB. */
    public enum Matrix {
        BT601,
        BT709,
        BT2020
    }

    /** Whether black and white are 16 and 235, or 0 and 255. */
    public enum Range {
        LIMITED,
        FULL
    }

    /** From signal to light. */
    public enum Transfer {
        SDR,
        PQ,
        HLG
    }

    /** Across and down. */
    public record Point(double x, double y) {}

    /** A polygon on the picture as the camera sends it. */
    public record Mask(List<Point> corners, boolean pixelated) {}

    /**
     * One link of the chain.
     *
     * @param name of a built-in effect, or the path of a user's shader
     * @param glsl that shader's text, as it was when the file was read
     * @param values of the parameters that are given; a colour is three from 0 to 1, and a switch is 0 or 1
     */
    public record Effect(String name, @Nullable String glsl, Map<String, List<Double>> values) {}

    /**
     * A line over the picture.
     *
     * @param position 0 is against one edge, and 1 against the other
     * @param size a fraction of the picture's height
     */
    public record Text(String words, Point position, double size, int rgb, double opacity) {}
}
