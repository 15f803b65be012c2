package dev.camwall.decoder.fetch;

import dev.camwall.decoder.pace.Pacing;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An HLS playlist (RFC 8216), read as far as is needed to choose a variant, to pace it and to keep it on the web. */
public final class Playlist {
    public static final String SIGNATURE = "#EXTM3U";

    private static final long SECOND = 1_000_000_000;
    private static final int MAX_SEGMENT_SECONDS = 60;
    /** FFmpeg cuts a line at 4096. */
    private static final int MAX_URL_CHARS = 3900;

    private static final int MAX_REWRITTEN_CHARS = 16 << 20;
    private static final String SEGMENT = "#EXTINF:";
    private static final String END = "#EXT-X-ENDLIST";
    private static final Pattern SECONDS = Pattern.compile("^#EXTINF: *(\\d{1,9}(\\.\\d{0,20})?)");
    private static final Pattern KEPT_TAG = Pattern.compile("#EXT-X-(MEDIA-SEQUENCE:|BYTERANGE:|KEY:|MAP:|ENDLIST)");
    private static final Pattern ADDRESS = Pattern.compile("URI=\"([^\"]*)\"");
    private static final Pattern BANDWIDTH = Pattern.compile("[:,] *BANDWIDTH=(\\d{1,18})");
    private static final Pattern HEIGHT = Pattern.compile("[:,] *RESOLUTION=\\d+x(\\d{1,9})");
    private static final Pattern ONLY_SOUND = Pattern.compile("CODECS=\"(mp4a|ac-3|ec-3|opus)[^,\"]*\"");

    private record Variant(boolean video, long height, long bandwidth, String address) {}

    private final String url;
    private final List<String> lines;
    private final long[] segmentNanos;

    /** @param url where it came from, after redirects */
    public Playlist(String url, String text) {
        if (!text.startsWith(SIGNATURE)) {
            throw new FaultException(Cause.BAD_REPLY, "not a playlist");
        }
        this.url = url;
        lines = text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
        segmentNanos = lines.stream()
                .map(SECONDS::matcher)
                .filter(Matcher::find)
                .mapToLong(found -> (long) (Double.parseDouble(found.group(1)) * SECOND))
                .toArray();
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

    public boolean hasSegments() {
        return segmentNanos.length > 0;
    }

    /** How long the video may pause before the playlist counts as stuck. */
    public long patienceNanos() {
        return Math.max(5 * SECOND, 3 * longestNanos());
    }

    public Pacing pacing() {
        if (lines.contains(END)) {
            return Pacing.RECORDING;
        }
        // The next segment may be a longer one than the newest, and is noticed up to one reload after it appears.
        long mayBeLateNanos = longestNanos() - newestNanos() + reloadHalves() * SECOND / 2;
        return Pacing.segments(longestNanos(), mayBeLateNanos);
    }

    /**
     * With whole addresses, since FFmpeg does not learn of redirects, and with false durations. FFmpeg takes its times
     * from the segments, and uses these only to wait before a reload: by the true ones it would find a new segment up
     * to a whole segment late, and the picture would have to be held back by as much.
     */
    public byte[] forDemuxer() {
        StringBuilder text = new StringBuilder(SIGNATURE + "\n#EXT-X-TARGETDURATION:" + reloadHalves() + "\n");
        for (String line : lines) {
            if (line.startsWith(SEGMENT)) {
                text.append(SEGMENT).append(reloadHalves() / 2.0).append(",\n");
            } else if (KEPT_TAG.matcher(line).lookingAt()) {
                text.append(ADDRESS.matcher(line).replaceFirst(this::wholeAttribute))
                        .append('\n');
            } else if (!line.startsWith("#")) {
                text.append(webAddress(url, line)).append('\n');
            }
            if (text.length() > MAX_REWRITTEN_CHARS) {
                throw FaultException.overLimit("a playlist's addresses", MAX_REWRITTEN_CHARS);
            }
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private String wholeAttribute(MatchResult found) {
        return Matcher.quoteReplacement("URI=\"" + webAddress(url, found.group(1)) + "\"");
    }

    /** The time between reloads, in half seconds. */
    private long reloadHalves() {
        return Math.max(1, newestNanos() / (3 * SECOND));
    }

    private long newestNanos() {
        return hasSegments() ? Math.min(segmentNanos[segmentNanos.length - 1], MAX_SEGMENT_SECONDS * SECOND) : 0;
    }

    private long longestNanos() {
        return Math.min(Arrays.stream(segmentNanos).max().orElse(0), MAX_SEGMENT_SECONDS * SECOND);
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
