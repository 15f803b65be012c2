package dev.camwall.decoder.hls;

import dev.camwall.decoder.hls.Segment.Resource;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.WebClient;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the segments of a media playlist, each with the tags that apply to it (RFC 8216, 4.3.2). */
final class SegmentParser {
    private static final Pattern SECONDS = Pattern.compile("\\d{1,9}(\\.\\d{0,20})?");
    private static final Pattern SEQUENCE = Pattern.compile("\\d{1,18}");
    private static final Pattern RANGE = Pattern.compile("(\\d{1,18})(?:@(\\d{1,18}))?");
    private static final Pattern IV = Pattern.compile("0[xX](\\p{XDigit}{1,32})");
    private static final Pattern ATTRIBUTE = Pattern.compile("\\G[ ,]*+([A-Z0-9-]++)=(?:\"([^\"]*+)\"|([^,]*+))");
    /** FFmpeg writes the offset with no colon. */
    private static final Pattern BARE_OFFSET = Pattern.compile("([+-]\\d\\d)(\\d\\d)$");

    private final List<Segment> segments = new ArrayList<>();
    private long sequence;
    private long durationNanos = -1;
    private @Nullable String range;
    private long rangeEnd;
    private @Nullable String keyReference;
    private @Nullable String iv;
    private @Nullable Resource header;
    private @Nullable Instant time;
    private boolean timeIsStated;
    private boolean discontinuity;
    private boolean gap;

    private SegmentParser() {}

    static List<Segment> parse(List<String> lines) {
        SegmentParser parser = new SegmentParser();
        for (String line : lines) {
            if (line.startsWith("#")) {
                String[] tag = line.split(":", 2);
                parser.onTag(tag[0], tag.length > 1 ? tag[1].strip() : "");
            } else if (parser.durationNanos >= 0) {
                parser.onAddress(line);
            }
        }
        return parser.segments;
    }

    private void onTag(String name, String value) {
        switch (name) {
            case "#EXTINF" -> durationNanos = nanosOf(value);
            case "#EXT-X-MEDIA-SEQUENCE" -> {
                if (segments.isEmpty() && SEQUENCE.matcher(value).matches()) {
                    sequence = Long.parseLong(value);
                }
            }
            case "#EXT-X-BYTERANGE" -> range = value;
            case "#EXT-X-KEY" -> onKey(value);
            case "#EXT-X-MAP" ->
                header = resource(
                        required(value, "URI"), attribute(value, "BYTERANGE").orElse(null), 0);
            case "#EXT-X-PROGRAM-DATE-TIME" -> {
                time = instantOf(value);
                timeIsStated = true;
            }
            case "#EXT-X-DISCONTINUITY" -> discontinuity = true;
            case "#EXT-X-GAP" -> gap = true;
            default -> {}
        }
    }

    private void onKey(String attributes) {
        String method = required(attributes, "METHOD");
        if (!method.equals("NONE") && !method.equals("AES-128")) {
            throw new FaultException(Cause.UNSUPPORTED_CODEC, "the playlist is encrypted, and not with AES-128");
        }
        keyReference = method.equals("NONE") ? null : required(attributes, "URI");
        Matcher digits = IV.matcher(attribute(attributes, "IV").orElse(""));
        iv = digits.matches() ? digits.group(1) : null;
    }

    private void onAddress(String reference) {
        Resource media = resource(reference, range, rangeEnd);
        rangeEnd = Math.max(0, media.endByte());
        time = time == null || (discontinuity && !timeIsStated) ? null : time.plusNanos(durationNanos);
        segments.add(new Segment(sequence++, durationNanos, media, header, time, discontinuity, gap));
        durationNanos = -1;
        range = null;
        timeIsStated = false;
        discontinuity = false;
        gap = false;
    }

    private Resource resource(String reference, @Nullable String byteRange, long usualFirstByte) {
        Segment.Key key = null;
        if (keyReference != null) {
            // RFC 8216, 5.2: the sequence number stands in for a missing vector.
            String digits = iv != null ? iv : Long.toHexString(sequence);
            key = new Segment.Key(keyReference, "0".repeat(32 - digits.length()) + digits);
        }
        if (byteRange == null) {
            return new Resource(reference, 0, WebClient.TO_THE_END, key);
        }
        Matcher stated = RANGE.matcher(byteRange);
        if (!stated.matches()) {
            throw new FaultException(Cause.BAD_REPLY, "the playlist has a byte range that cannot be read");
        }
        long first = stated.group(2) == null ? usualFirstByte : Long.parseLong(stated.group(2));
        return new Resource(reference, first, first + Long.parseLong(stated.group(1)), key);
    }

    /** The seconds with which the text begins, or 0. */
    static long nanosOf(String text) {
        Matcher seconds = SECONDS.matcher(text);
        return seconds.lookingAt()
                ? Math.min(Math.round(Double.parseDouble(seconds.group()) * 1e9), Playlist.MAX_SEGMENT_NANOS)
                : 0;
    }

    private static @Nullable Instant instantOf(String text) {
        try {
            return OffsetDateTime.parse(BARE_OFFSET.matcher(text).replaceFirst("$1:$2"))
                    .toInstant();
        } catch (DateTimeParseException unreadable) {
            return null;
        }
    }

    private static String required(String attributes, String name) {
        return attribute(attributes, name)
                .orElseThrow(() -> new FaultException(Cause.BAD_REPLY, "a tag of the playlist has no " + name));
    }

    private static Optional<String> attribute(String attributes, String name) {
        Matcher found = ATTRIBUTE.matcher(attributes);
        while (found.find()) {
            if (found.group(1).equals(name)) {
                return Optional.of(found.group(2) != null ? found.group(2) : found.group(3));
            }
        }
        return Optional.empty();
    }
}
