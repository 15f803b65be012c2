package dev.camwall.media.stream;

import java.util.BitSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Which characters of a URL's path and query must not be shown. */
public final class UrlSecrets {
    private static final String MASK = "***";

    /** These choose a stream, its format or its transport. Makers give passwords any name, so all others are hidden. */
    private static final Set<String> HARMLESS_NAMES = Set.of(
            ("channel chn ch camera cam subtype stream streamtype substream profile streamprofile inst line src ctype"
                            + " cameraid channelid chid channelno monitor cmd"
                            + " action resolution size width height fps framerate quality compression codec videocodec"
                            + " video audio h26x mp4 mjpeg"
                            + " transportmode unicast multicast proto tcp udp enablesrtp"
                            + " mode latency localaddr pkt_size rtcpport")
                    .split(" "));

    // A word that cannot hold another parameter or a URL. An RTSP track's URL has its control after the query.
    private static final Pattern HARMLESS_VALUE = Pattern.compile(
            "(?:[\\p{L}\\p{N}_.:,+-]|%20|%[89a-f]\\p{XDigit}){0,64}+(?:/(?:[a-z]{1,12}=?\\d{1,3})?)?",
            Pattern.CASE_INSENSITIVE);

    // A value runs to the next parameter, not the next separator, since a raw password may hold separators.
    private static final String NEXT_PARAMETER = "&[a-z_][\\w.-]{0,31}=";
    private static final Pattern PARAMETER = Pattern.compile(
            "[?&]([a-z_][\\w.-]{0,31}=)?(.*?)(?=" + NEXT_PARAMETER + "|\\z)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    // XMEye recorders put parameters in the path, joined with underscores: /user=a_password=b_channel=1_stream=0.sdp
    // FFmpeg's servers call their tracks streamid=0 and so on.
    private static final Pattern NAMED_AS_SECRET = Pattern.compile(
            "(?:pass|loginpas|pwd|psw|pw|(?<![a-z])pin|token|secret|key|auth|sig|cred|session|streamid(?!=\\d\\z))"
                    + "[a-z0-9_-]{0,16}(?:=|%3D)(.*?)(?=" + NEXT_PARAMETER + "|_channel=|_stream=|\\z)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private UrlSecrets() {}

    /** The values of parameters that are named like secrets, in the path too. */
    public static BitSet named(String url) {
        BitSet hidden = new BitSet();
        NAMED_AS_SECRET.matcher(url).results().forEach(found -> hidden.set(found.start(1), found.end(1)));
        return hidden;
    }

    /** Those, and all in the query that is not known to be harmless. */
    public static BitSet all(String url) {
        BitSet hidden = named(url);
        // Some recorders have their parameters in the path, with no question mark before them.
        int query = IntStream.of(url.indexOf('?'), url.indexOf('&'))
                .filter(at -> at >= 0)
                .min()
                .orElse(-1);
        Matcher parameter = PARAMETER.matcher(url).region(query < 0 ? url.length() : query, url.length());
        while (parameter.find()) {
            String name = parameter.group(1);
            String value = parameter.group(2);
            boolean harmless = name == null
                    ? isHarmless(value)
                    : isHarmless(name.substring(0, name.length() - 1))
                            && HARMLESS_VALUE.matcher(value).matches();
            if (!harmless) {
                hidden.set(parameter.start(2), parameter.end(2));
            }
        }
        return hidden;
    }

    private static boolean isHarmless(String name) {
        return HARMLESS_NAMES.contains(name.toLowerCase(Locale.ROOT));
    }

    /** Each run of hidden characters becomes one mask, which does not tell its length. */
    public static String mask(String url, BitSet hidden) {
        StringBuilder masked = new StringBuilder();
        for (int i = 0; i < url.length(); i++) {
            if (!hidden.get(i)) {
                masked.append(url.charAt(i));
            } else if (!hidden.get(i + 1)) {
                masked.append(MASK);
            }
        }
        return masked.toString();
    }
}
