package dev.camwall.protocol.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.protocol.auth.Credentials;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The server's side of RFC 7616 and RFC 2069, for one user. */
final class DigestGate {
    static final Credentials LOGIN = new Credentials("viewer", "hunter2@#^!");

    final AtomicInteger nonce = new AtomicInteger();

    private final String hash;
    private final String options;

    /** The options follow the realm and the nonce in the challenge. */
    DigestGate(String hash, String options) {
        this.hash = hash;
        this.options = options;
    }

    String challenge() {
        return "WWW-Authenticate: Digest realm=\"cam\", nonce=\"" + nonce + "\"" + options;
    }

    String guard(WebCamera.Asked request, String granted) {
        return admits(request) ? granted : WebCamera.reply(401, "<html>no</html>", challenge());
    }

    boolean admits(WebCamera.Asked request) {
        String answer = request.header("Authorization");
        String secret = hash(LOGIN.username() + ":cam:" + LOGIN.password());
        String counted = options.contains("qop") ? field(answer, "nc") + ":" + field(answer, "cnonce") + ":auth:" : "";
        return field(answer, "uri").equals(request.target())
                && answer.contains("algorithm") == options.contains("algorithm")
                && field(answer, "response")
                        .equals(hash(secret + ":" + nonce + ":" + counted + hash("GET:" + request.target())));
    }

    static String field(String header, String name) {
        Matcher value = Pattern.compile("[ ,]" + name + "=\"?([^\",]*)").matcher(header);
        return value.find() ? value.group(1) : "";
    }

    private String hash(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance(hash).digest(text.getBytes(ISO_8859_1)));
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException(missing);
        }
    }
}
