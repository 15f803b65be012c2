package dev.camwall.config.model;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The channel that a stream's address names, where its path has Hikvision's or Dahua's form.
 *
 * @param number from 1
 */
public record MakerChannel(ArchiveConfig.Kind kind, int number) {
    /** 101 and 102 are the streams of channel 1. A lone digit is a stream of a camera's only channel. */
    private static final Pattern HIKVISION =
            Pattern.compile("(?i)(?:/ISAPI|/PSIA)?/Streaming/(?:Unicast/)?Channels/(?:([1-9]\\d{0,3})0)?\\d(?=[/?]|$)");

    private static final Pattern OLDER_HIKVISION =
            Pattern.compile("(?i)/(?:h26[45]|mpeg-?4)/ch0?([1-9]\\d{0,3})/(?:main|sub)/av_stream");

    private static final Pattern DAHUA = Pattern.compile(
            "(?i)/(?:cam/realmonitor|cgi-bin/(?:snapshot|mjpg/video)\\.cgi)\\?(?:.*&)?channel=0{0,3}([1-9]\\d{0,3})(?=&|$)");

    public static Optional<MakerChannel> in(String url) {
        String path = url.replaceFirst("^\\w+://[^/?]*", "");
        return find(HIKVISION, ArchiveConfig.Kind.HIKVISION, path)
                .or(() -> find(OLDER_HIKVISION, ArchiveConfig.Kind.HIKVISION, path))
                .or(() -> find(DAHUA, ArchiveConfig.Kind.DAHUA, path));
    }

    private static Optional<MakerChannel> find(Pattern form, ArchiveConfig.Kind kind, String path) {
        Matcher found = form.matcher(path);
        return found.lookingAt()
                ? Optional.of(new MakerChannel(kind, Integer.parseInt(Objects.requireNonNullElse(found.group(1), "1"))))
                : Optional.empty();
    }
}
