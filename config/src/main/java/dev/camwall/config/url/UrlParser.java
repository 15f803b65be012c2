package dev.camwall.config.url;

import dev.camwall.config.model.HostPort;
import dev.camwall.config.model.OnvifUrl;
import dev.camwall.config.model.Scheme;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.yaml.Expanded;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a URL as people paste it. URI will not do: passwords arrive unescaped, and paths are not legal. */
public final class UrlParser {
    private static final String KINDS =
            "rtsp://, rtsps://, onvif://, http://, https://, rtmp://, srt://, udp://, file: or pattern:";
    private static final Pattern SCHEME = Pattern.compile("\\s*+([A-Za-z][A-Za-z0-9+]{0,9})://");
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final Pattern BLANK = Pattern.compile("[\\p{Zs}\\p{Cf}]");

    private final String text;
    /** What came from a variable: it cannot end the login, and is not percent-decoded. */
    private final BitSet literal;

    private final BitSet secret;

    private UrlParser(Expanded url) {
        text = url.text().stripTrailing();
        literal = url.literalChars();
        secret = url.secretChars();
    }

    /** Throws IllegalArgumentException with a message for the user, which repeats no more than the scheme. */
    public static PastedUrl parse(Expanded url, Function<String, Path> resolve) {
        return LocalUrls.parse(url.text(), resolve).orElseGet(() -> new UrlParser(url).split());
    }

    private PastedUrl split() {
        Matcher prefix = SCHEME.matcher(text);
        if (!prefix.lookingAt()) {
            throw new IllegalArgumentException("must start with " + KINDS);
        }
        String typed = prefix.group(1).toLowerCase(Locale.ROOT);
        Scheme scheme = Scheme.named(typed)
                .orElseThrow(() ->
                        new IllegalArgumentException(typed + ":// is not supported; the URL must start with " + KINDS));
        int start = prefix.end();
        refuseControls(text.substring(start));
        int hostStart = findHost(start);
        int pathStart = endOfAuthority(hostStart);
        HostPort address = addressAt(hostStart)
                .filter(found -> found.port().orElse(1) > 0)
                .orElseThrow(() -> new IllegalArgumentException("expected " + typed
                        + "://[USER:PASSWORD@]HOST[:PORT]/PATH, with a valid host and a port from 1 to 65535"));
        if (address.port().orElse(scheme.defaultPort()) == 0) {
            throw new IllegalArgumentException(typed + ":// needs a port after the host");
        }
        String path = text.substring(pathStart);
        if (BLANK.matcher(path).find()) {
            throw new IllegalArgumentException(
                    "the path holds a blank or an invisible character; write a blank as %20");
        }
        BitSet hidden = secret.get(pathStart, text.length());
        int lastAt = typedIndexOfLast('@', pathStart);
        if (lastAt > pathStart && text.substring(start, pathStart).contains(":")) {
            // Should that @ have ended a password after all, the password is not printed.
            hidden.set(1, lastAt - pathStart);
        }
        StreamUrl url = new StreamUrl(scheme, address, path, hidden);
        if (scheme.isOnvif()) {
            OnvifUrl.of(url);
        }
        return hostStart == start
                ? new PastedUrl(url, Optional.empty(), Optional.empty())
                : withLogin(url, start, hostStart - 1);
    }

    private PastedUrl withLogin(StreamUrl url, int start, int end) {
        int colon = typedIndexOf(":", start);
        if (colon > end) {
            // One variable may hold the whole USER:PASSWORD.
            colon = text.indexOf(':', start);
        }
        if (colon < 0 || colon > end) {
            return new PastedUrl(url, Optional.of(decode(start, end)), Optional.empty());
        }
        return new PastedUrl(url, Optional.of(decode(start, colon)), Optional.of(new Secret(decode(colon + 1, end))));
    }

    /** The host follows the last @ that is not plainly part of a path. */
    private int findHost(int start) {
        int host = start;
        for (int at = typedIndexOf("@", start); at < text.length(); at = typedIndexOf("@", at + 1)) {
            if (!isInPath(at, host, host == start)) {
                host = at + 1;
            }
        }
        return host;
    }

    /** Tells {@code u:p@10.0.0.5/live@2} from {@code u:p@ss/word@10.0.0.5}, given the best host so far. */
    private boolean isInPath(int at, int hostStart, boolean noLoginYet) {
        int pathStart = typedIndexOf("/?", hostStart);
        Optional<HostPort> before = addressAt(hostStart);
        if (pathStart > at || before.isEmpty()) {
            return false;
        }
        // With no colon there is no password, and a username holds no slash.
        if (before.get().isIpAddress() || (noLoginYet && before.get().port().isEmpty())) {
            return true;
        }
        if (addressAt(at + 1).filter(HostPort::isIpAddress).isPresent()) {
            return false;
        }
        boolean inParameter = text.substring(pathStart, at).matches(".*\\w=.*");
        boolean endsInBareWord = text.substring(at + 1).matches("[\\w-]*");
        return inParameter || (endsInBareWord && before.get().host().contains("."));
    }

    private Optional<HostPort> addressAt(int start) {
        return HostPort.parse(text.substring(start, endOfAuthority(start)));
    }

    private int endOfAuthority(int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) != '/' && text.charAt(end) != '?') {
            end++;
        }
        return end;
    }

    /** The text's length when there is none. */
    private int typedIndexOf(String anyOf, int from) {
        int index = from;
        while (index < text.length() && (literal.get(index) || anyOf.indexOf(text.charAt(index)) < 0)) {
            index++;
        }
        return index;
    }

    private int typedIndexOfLast(char wanted, int downTo) {
        int index = text.length() - 1;
        while (index >= downTo && (literal.get(index) || text.charAt(index) != wanted)) {
            index--;
        }
        return index;
    }

    private String decode(int start, int end) {
        StringBuilder decoded = new StringBuilder();
        for (int from = start; from < end; ) {
            boolean isLiteral = literal.get(from);
            int change = isLiteral ? literal.nextClearBit(from) : literal.nextSetBit(from);
            int to = change < 0 ? end : Math.min(change, end);
            String run = text.substring(from, to);
            decoded.append(isLiteral ? run : decodeLogin(run));
            from = to;
        }
        return decoded.toString();
    }

    /** What a username or a password means that was typed into a URL. */
    public static String decodeLogin(String typed) {
        return ESCAPES.matcher(typed).replaceAll(escapes -> Matcher.quoteReplacement(unescape(escapes.group())));
    }

    /** Escapes that do not spell printable UTF-8, as in {@code 100%ab} or {@code 50%0a}, are part of a raw password. */
    private static String unescape(String escapes) {
        ByteBuffer bytes = ByteBuffer.wrap(HexFormat.of().withPrefix("%").parseHex(escapes));
        try {
            String decoded = StandardCharsets.UTF_8.newDecoder().decode(bytes).toString();
            return CONTROL.matcher(decoded).find() ? escapes : decoded;
        } catch (CharacterCodingException notText) {
            return escapes;
        }
    }

    private static void refuseControls(String text) {
        if (CONTROL.matcher(text).find()) {
            throw new IllegalArgumentException("holds a line break or another control character");
        }
    }
}
