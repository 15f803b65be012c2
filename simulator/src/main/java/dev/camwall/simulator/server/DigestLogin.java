package dev.camwall.simulator.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The server's side of RFC 2617 Digest with MD5. It offers no qop, like most cameras. */
final class DigestLogin {
    enum Verdict {
        ACCEPTED,
        /** The request had no login. */
        MISSING,
        /** The password is right, but the nonce is another connection's. */
        STALE,
        REFUSED
    }

    private static final String REALM = "camwall simulator";
    private static final Pattern FIELD =
            Pattern.compile("(\\w++)\\s*+=\\s*+(?:\"((?:[^\"\\\\]|\\\\.)*+)\"|([^\\s,]++))");

    private final String username;
    private final String secret;

    DigestLogin(String username, String password) {
        this.username = username;
        this.secret = md5(username, REALM, password);
    }

    static String challenge(String nonce, boolean stale) {
        return "Digest realm=\"" + REALM + "\", nonce=\"" + nonce + "\"" + (stale ? ", stale=true" : "");
    }

    /** The verdict of a camera whose password nobody knows. */
    static Verdict refuseAny(Request request) {
        return request.header("Authorization").isEmpty() ? Verdict.MISSING : Verdict.REFUSED;
    }

    Verdict judge(Request request, String nonce) {
        String header = request.header("Authorization");
        if (header.isEmpty()) {
            return Verdict.MISSING;
        }
        Map<String, String> fields = fields(header);
        String usedNonce = fields.getOrDefault("nonce", "");
        String expected = md5(secret, usedNonce, md5(request.method(), request.uri()));
        if (!header.regionMatches(true, 0, "Digest ", 0, 7)
                || !username.equals(fields.get("username"))
                || !expected.equals(fields.get("response"))) {
            return Verdict.REFUSED;
        }
        return usedNonce.equals(nonce) ? Verdict.ACCEPTED : Verdict.STALE;
    }

    private static Map<String, String> fields(String header) {
        Map<String, String> fields = new HashMap<>();
        Matcher field = FIELD.matcher(header);
        while (field.find()) {
            String value =
                    field.group(2) == null ? field.group(3) : field.group(2).replaceAll("\\\\(.)", "$1");
            fields.put(field.group(1).toLowerCase(Locale.ROOT), value);
        }
        return fields;
    }

    private static String md5(String... parts) {
        try {
            byte[] text = String.join(":", parts).getBytes(UTF_8);
            return HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(text));
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("This Java runtime has no MD5", missing);
        }
    }
}
