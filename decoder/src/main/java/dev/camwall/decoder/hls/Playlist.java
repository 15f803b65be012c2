package dev.camwall.decoder.hls;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An HLS playlist (RFC 8216), of variants or of segments. */
public final class Playlist {
    public static final String SIGNATURE = "#EXTM3U";

    static final long MAX_SEGMENT_NANOS = 60_000_000_000L;

    private static final long SECOND = 1_000_000_000;
    private static final int MAX_URL_CHARS = 3900;
    private static final String TARGET = "#EXT-X-TARGETDURATION:";
    private static final Pattern BANDWIDTH = Pattern.compile("[:,] *BANDWIDTH=(\\d{1,18})");
    private static final Pattern HEIGHT = Pattern.compile("[:,] *RESOLUTION=\\d+x(\\d{1,9})");
    private static final Pattern ONLY_SOUND = Pattern.compile("CODECS=\"(mp4a|ac-3|ec-3|opus)[^,\"]*\"");

    private record Variant(boolean video, long height, long bandwidth, String address) {}

    private final String url;
    private final List<String> lines;
    private final List<Segment> segments;
    private final long overlongNanos;
    private final long longestNanos;
    private final long targetNanos;

    /**
     * @param url where it came from, after redirects
     * @param earlierTargetNanos of the last load, or 0
     */
    Playlist(String url, String text, long earlierTargetNanos) {
        if (!text.startsWith(SIGNATURE)) {
            throw new FaultException(Cause.BAD_REPLY, "not a playlist");
        }
        this.url = url;
        lines = text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
        segments = SegmentParser.parse(lines);
        long[] durations =
                segments.stream().mapToLong(Segment::durationNanos).sorted().toArray();
        long median = durations.length == 0 ? 0 : durations[(durations.length - 1) / 2];
        // Key frames may come unevenly. A segment within the target that the playlist has kept to is no stall.
        long usualNanos = Math.max(Math.max(3 * median, median + 10 * SECOND), earlierTargetNanos + SECOND);
        overlongNanos = durations.length < 3 ? Long.MAX_VALUE : usualNanos;
        longestNanos = Arrays.stream(durations)
                .filter(nanos -> nanos <= overlongNanos)
                .max()
                .orElse(0);
        long stated = lines.stream()
                .filter(line -> line.startsWith(TARGET))
                .mapToLong(line ->
                        SegmentParser.nanosOf(line.substring(TARGET.length()).strip()))
                .findFirst()
                .orElse(longestNanos);
        // RFC 8216, 6.2.1: the target must not change. Yet FFmpeg and MediaMTX raise it to the length of a stall.
        boolean raised = stated > overlongNanos
                && (segments.stream().anyMatch(this::spansStall)
                        || (earlierTargetNanos > 0 && earlierTargetNanos < stated));
        // Segments under half a second round to a target of 0.
        targetNanos = Math.max(raised ? longestNanos : withinWindow(stated), SECOND / 2);
    }

    /** RFC 8216, 6.2.2 has a playlist keep three target durations. One that keeps far less loses segments unseen. */
    private long withinWindow(long statedNanos) {
        if (segments.isEmpty() || segments.get(0).sequence() == 0) {
            return statedNanos;
        }
        long windowNanos = segments.stream().mapToLong(Segment::durationNanos).sum();
        return Math.min(statedNanos, Math.max(longestNanos, windowNanos / 2));
    }

    /** The largest picture, and of those the highest bit rate. Empty for a playlist of segments. */
    Optional<String> bestVariant() {
        List<Variant> variants = new ArrayList<>();
        String tag = null;
        for (String line : lines) {
            if (line.startsWith("#EXT-X-STREAM-INF:")) {
                tag = line;
            } else if (tag != null && !line.startsWith("#")) {
                boolean video = !ONLY_SOUND.matcher(tag).find();
                variants.add(new Variant(video, number(HEIGHT, tag), number(BANDWIDTH, tag), line));
                tag = null;
            }
        }
        return variants.stream()
                .max(Comparator.comparing(Variant::video)
                        .thenComparingLong(Variant::height)
                        .thenComparingLong(Variant::bandwidth))
                .map(best -> webAddress(url, best.address));
    }

    private static long number(Pattern attribute, String tag) {
        Matcher found = attribute.matcher(tag);
        return found.find() ? Long.parseLong(found.group(1)) : 0;
    }

    /** What its references are relative to. */
    String url() {
        return url;
    }

    List<Segment> segments() {
        return segments;
    }

    /** Whether no segment will ever be added. */
    boolean isFinished() {
        return lines.contains("#EXT-X-ENDLIST") || lines.contains("#EXT-X-PLAYLIST-TYPE:VOD");
    }

    boolean isSameAs(Playlist other) {
        return lines.equals(other.lines);
    }

    long targetNanos() {
        return targetNanos;
    }

    /** Whether it is far longer than the rest, so that the encoder had no pictures for most of it. */
    boolean spansStall(Segment segment) {
        return segment.durationNanos() > overlongNanos;
    }

    /** Of the segments that span no stall. */
    long longestNanos() {
        return longestNanos;
    }

    long patienceNanos() {
        return Math.max(5 * SECOND, 3 * Math.max(longestNanos, targetNanos));
    }

    /** Resolves a reference, and refuses all but HTTP and HTTPS. */
    static String webAddress(String base, String reference) {
        URL whole;
        try {
            // URI would refuse characters that servers leave unescaped.
            whole = new URL(new URL(base), reference);
        } catch (MalformedURLException unknownScheme) {
            throw notOnTheWeb();
        }
        if (!whole.getProtocol().matches("https?")) {
            throw notOnTheWeb();
        }
        String address = whole.toExternalForm();
        if (address.length() > MAX_URL_CHARS) {
            throw new FaultException(Cause.OVER_LIMIT, "an address longer than " + MAX_URL_CHARS + " characters");
        }
        return address;
    }

    private static FaultException notOnTheWeb() {
        return new FaultException(Cause.BAD_REPLY, "the playlist names something that is not HTTP or HTTPS");
    }
}
