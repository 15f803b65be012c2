package dev.camwall.config.camera;

import dev.camwall.config.model.Raw;
import dev.camwall.config.model.Scheme;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code raw} key.
 *
 * @param whole it gives the format and the size, which a pattern may leave out and a file may not
 */
record RawSettings(Raw raw, boolean whole) {
    private static final String EXAMPLE = "raw: {format: nv12, size: 1920x1080, fps: 25}";
    private static final Pattern SIZE = Pattern.compile("(\\d{1,5}) ?[x×*] ?(\\d{1,5})");
    private static final Pattern HEADERLESS = Pattern.compile("(?is).*\\.(yuv|raw|rgb|nv12|i420|yv12|yuy2|uyvy|p010)");
    private static final int LONGEST_SIDE = 8192;
    private static final int LONGEST_STRIDE = 4 * LONGEST_SIDE;

    static RawSettings read(Value value) {
        Section keys = value.section("format: nv12, size: 1920x1080");
        RawLayout usual = Raw.USUAL.layout();
        PixelFormat format = keys.read("format", word -> Scalars.oneOf(word, PixelFormat.values()))
                .orElse(usual.format());
        List<Integer> size = keys.read("size", RawSettings::readSize).orElse(List.of(usual.width(), usual.height()));
        double fps = keys.read("fps", number -> Scalars.number(number, 1, 240)).orElse(Raw.USUAL.fps());
        int stride = keys.read("stride", bytes -> readStride(bytes, format.rowBytes(0, size.get(0))))
                .orElse(0);
        boolean misspelt = keys.refuseOtherKeys();
        return new RawSettings(
                new Raw(new RawLayout(format, size.get(0), size.get(1), stride), fps),
                misspelt || (keys.get("format").isPresent() && keys.get("size").isPresent()));
    }

    /** Null for a URL that needs none. Throws IllegalArgumentException with a message for the user. */
    static @Nullable Raw of(StreamUrl url, Optional<RawSettings> settings) {
        if (url.scheme() == Scheme.FILE
                && settings.map(given -> !given.whole)
                        .orElse(HEADERLESS.matcher(url.host()).matches())) {
            throw new IllegalArgumentException(
                    "a raw file does not say its format and size; give both in wall.yaml, such as '" + EXAMPLE + "'");
        }
        return url.scheme().isLocal() ? settings.map(RawSettings::raw).orElse(null) : null;
    }

    private static List<Integer> readSize(Value value) {
        Matcher size = SIZE.matcher(value.word());
        List<Integer> sides =
                size.matches() ? List.of(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))) : List.of(0);
        if (sides.stream().anyMatch(side -> side < 1 || side > LONGEST_SIDE)) {
            throw value.mistake("expected WIDTHxHEIGHT, such as 1920x1080, each from 1 to " + LONGEST_SIDE);
        }
        return sides;
    }

    private static int readStride(Value value, int rowBytes) {
        int stride = value.word().matches("\\d{1,5}") ? Integer.parseInt(value.word()) : 0;
        if (stride < rowBytes || stride > LONGEST_STRIDE) {
            throw value.mistake(
                    "expected the bytes from one row to the next, from " + rowBytes + " to " + LONGEST_STRIDE);
        }
        return stride;
    }
}
