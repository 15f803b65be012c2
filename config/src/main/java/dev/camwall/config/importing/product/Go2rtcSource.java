package dev.camwall.config.importing.product;

import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.source.Shape;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Unusable;
import dev.camwall.config.importing.source.Urls;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of a go2rtc stream: {@code [ffmpeg:]INPUT#key=value#key=value}.
 *
 * @param input a URL, or after {@code ffmpeg:} also a file or the name of another stream
 */
record Go2rtcSource(boolean viaFfmpeg, Text input, List<String> suffixes) {
    private static final String FFMPEG = "ffmpeg:";
    private static final Pattern SUBTYPE = Pattern.compile("[?&]subtype=([^&]+)");

    static Go2rtcSource of(Text source) {
        String shape = Shape.of(source);
        boolean viaFfmpeg = shape.startsWith(FFMPEG);
        int end = shape.contains("#") ? shape.indexOf('#') : shape.length();
        return new Go2rtcSource(
                viaFfmpeg,
                Shape.slice(source, viaFfmpeg ? FFMPEG.length() : 0, end),
                List.of(Shape.usual(Shape.slice(source, end + 1)).split("#")));
    }

    boolean isOnlySound() {
        return viaFfmpeg
                ? suffix("audio").isPresent() && suffix("video").isEmpty()
                : suffix("media").filter(media -> !media.contains("video")).isPresent();
    }

    /** Throws {@link Unusable}. */
    Source address() {
        String shape = Shape.of(input);
        if (shape.matches("(?s)(exec|echo|expr):.*")) {
            throw new Unusable("its source is a command, and import runs none");
        }
        if (shape.matches("[^@]*://[^/]*") && suffixes.stream().anyMatch(suffix -> suffix.contains("@"))) {
            throw new Unusable("go2rtc ends its URL at the first #; in a password, that is written %23");
        }
        if (suffix("transport").filter(transport -> transport.startsWith("ws")).isPresent()) {
            throw new Unusable("camwall does not play RTSP inside a WebSocket");
        }
        if (!shape.matches("(?s)[\\w+]+://.*|[/" + Shape.VARIABLE + "].*")) {
            throw new Unusable("its source is a device or a service that only go2rtc can reach");
        }
        Source source = shape.startsWith("onvif://") ? Urls.encoded(withProfile(shape)) : Urls.encoded(input);
        return source.over(suffix("transport")
                .or(() -> suffix("input").map(template -> template.replace("rtsp/", "")))
                .orElse("tcp"));
    }

    /** A number is a position among the device's profiles, and anything else is a token. */
    private Text withProfile(String shape) {
        Text device = shape.contains("?") ? Shape.slice(input, 0, shape.indexOf('?')) : input;
        Matcher subtype = SUBTYPE.matcher(shape);
        if (!subtype.find()) {
            return device;
        }
        return subtype.group(1).matches("\\d{1,9}")
                ? device.plus(Text.of("?profile=index:" + Integer.parseInt(subtype.group(1))))
                : device.plus(Text.of("?profile=")).plus(Shape.slice(input, subtype.start(1), subtype.end(1)));
    }

    /** Adds the turn that go2rtc gave the picture to any that it has already. */
    Source turn(Source source) {
        int own = suffix("rotate")
                .filter(degrees -> viaFfmpeg && degrees.matches("90|180|270|-90"))
                .map(Integer::parseInt)
                .orElse(0);
        int before = source.keys()
                .get("rotate")
                .map(degrees -> Integer.parseInt(((Text) degrees).written()))
                .orElse(0);
        return own == 0 ? source : source.with("rotate", String.valueOf(Math.floorMod(own + before, 360)));
    }

    /** The suffixes that change the request or the picture, and have no counterpart. */
    List<String> lostSuffixes() {
        return Stream.of("header", "raw", "drawtext")
                .filter(key -> suffix(key).isPresent())
                .toList();
    }

    private Optional<String> suffix(String key) {
        return suffixes.stream()
                .map(suffix -> suffix.split("=", 2))
                .filter(parts -> parts[0].equals(key))
                .map(parts -> parts.length > 1 ? parts[1] : "")
                .findFirst();
    }
}
