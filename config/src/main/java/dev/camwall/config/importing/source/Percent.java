package dev.camwall.config.importing.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.config.draft.Text;
import dev.camwall.config.draft.Text.Literal;
import dev.camwall.config.draft.Text.Piece;
import dev.camwall.config.draft.Text.Variable;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Percent-encoding as in a URL's login and path, where a + is no blank and a stray % is itself. */
public final class Percent {
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

    private Percent() {}

    public static String encodePath(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    /** Throws {@link Unusable}. */
    public static String decode(String text) {
        return ESCAPES.matcher(text).replaceAll(escapes -> Matcher.quoteReplacement(bytes(escapes.group())));
    }

    /** Fallbacks too: the other product put them into the URL before it decoded that. */
    static Text decode(Text text) {
        return new Text(text.pieces().stream()
                .flatMap(piece -> decode(piece).pieces().stream())
                .toList());
    }

    private static Text decode(Piece piece) {
        if (piece instanceof Variable variable) {
            String fallback = variable.fallback();
            return Dialect.variable(variable.name(), fallback == null ? null : decode(fallback));
        }
        return Text.of(decode(((Literal) piece).chars()));
    }

    private static String bytes(String escapes) {
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(HexFormat.of().withPrefix("%").parseHex(escapes)))
                    .toString();
        } catch (CharacterCodingException notText) {
            throw new Unusable("its percent-encoding does not spell UTF-8; a plain % is written %25");
        }
    }
}
