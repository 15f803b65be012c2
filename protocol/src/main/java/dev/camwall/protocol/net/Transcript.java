package dev.camwall.protocol.net;

import dev.camwall.media.stream.UrlSecrets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes the lines of an RTSP or HTTP exchange fit to paste into a bug report. */
public final class Transcript {
    private static final String MASK = "***";

    private static final Pattern DIGEST = Pattern.compile("(?i)\\s*+(?:Proxy-)?Authorization\\s*+:\\s*+Digest\\s");
    private static final Pattern DIGEST_SECRET = Pattern.compile(
            "(?i)([\\s,](?:username\\*?|response|cnonce)\\s*+=\\s*+)(?:(\")(?:[^\"\\\\]++|\\\\.)*+\"?|[^\\s,]*+)");

    /** All that follows one of these is secret. */
    private static final Pattern SECRET_FOLLOWS = Pattern.compile("(?i)\\s*+(?:"
            + "(?:Proxy-)?Authorization\\s*+:\\s*+(?:[a-z]++\\s++(?=\\S))?"
            + "|KeyMgmt\\s*+:\\s*+"
            + "|a=crypto:(?:\\d++ \\S++ )?"
            + "|a=key-mgmt:(?:\\w++ )?"
            + "|k=)");

    private static final Pattern COOKIE_HEADER = Pattern.compile("(?i)\\s*+(Set-)?Cookie2?\\s*+:\\s*+");
    private static final Pattern COOKIE = Pattern.compile("(^[^=;]*+=|;[^=;]*+=|^|;)[^;]*+");

    private static final Pattern USER_INFO = Pattern.compile("//[^/?\\s]*@");

    /** Where a URL ends in a Digest header, a request line or RTP-Info. A blank does not end one, as a raw password may hold it. */
    private static final Pattern URL_END =
            Pattern.compile("(?=\", |\"\\z| (?:RTSP|HTTP)/\\d\\.\\d\\z|;(?:seq|rtptime)=\\d)");

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    private Transcript() {}

    /** Takes one line as it is on the wire, without its line end and before any "> " or "< " is put in front. */
    public static String mask(String line) {
        String text = UNPRINTABLE.matcher(line).replaceAll(" ");
        if (DIGEST.matcher(text).lookingAt()) {
            return maskUrls(DIGEST_SECRET.matcher(text).replaceAll("$1$2" + MASK + "$2"));
        }
        Matcher secret = SECRET_FOLLOWS.matcher(text);
        if (secret.lookingAt()) {
            return secret.group() + MASK;
        }
        Matcher header = COOKIE_HEADER.matcher(text);
        if (header.lookingAt()) {
            Matcher cookie = COOKIE.matcher(text.substring(header.end()));
            // Set-Cookie holds one cookie, and then its attributes.
            return header.group()
                    + (header.group(1) == null
                            ? cookie.replaceAll("$1" + MASK)
                            : maskUrls(cookie.replaceFirst("$1" + MASK)));
        }
        return maskUrls(text);
    }

    private static String maskUrls(String text) {
        String withoutLogin = USER_INFO.matcher(text).replaceAll("//" + MASK + "@");
        return URL_END.splitAsStream(withoutLogin)
                .map(part -> UrlSecrets.mask(part, UrlSecrets.all(part)))
                .collect(Collectors.joining());
    }
}
