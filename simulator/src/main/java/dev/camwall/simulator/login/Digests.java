package dev.camwall.simulator.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the Digest logins of RTSP and of HTTP have in common (RFC 2617 3.2.2). */
public final class Digests {
    public static final String REALM = "camwall simulator";
    private static final Pattern FIELD =
            Pattern.compile("(\\w++)\\s*+=\\s*+(?:\"((?:[^\"\\\\]|\\\\.)*+)\"|([^\\s,]++))");

    private Digests() {}

    /** Of an Authorization header, by their names in lower case. */
    public static Map<String, String> fields(String header) {
        Map<String, String> fields = new HashMap<>();
        Matcher field = FIELD.matcher(header);
        while (field.find()) {
            String value =
                    field.group(2) == null ? field.group(3) : field.group(2).replaceAll("\\\\(.)", "$1");
            fields.put(field.group(1).toLowerCase(Locale.ROOT), value);
        }
        return fields;
    }

    /** Of the parts joined by colons, in hexadecimal. */
    public static String md5(String... parts) {
        return HexFormat.of()
                .formatHex(hasher("MD5").digest(String.join(":", parts).getBytes(UTF_8)));
    }

    static MessageDigest hasher(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("This Java runtime has no " + algorithm, missing);
        }
    }
}
