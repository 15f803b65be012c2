package dev.camwall.protocol.soap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.protocol.auth.Credentials;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.Locale;

/** The digest form of the WS-Security UsernameToken Profile 1.1, section 3.1. */
final class UsernameToken {
    /** Some cameras refuse a longer nonce, or more digits in the time. */
    static final int NONCE_BYTES = 16;

    private static final DateTimeFormatter MILLISECONDS = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);
    private static final String OASIS = "http://docs.oasis-open.org/wss/2004/01/oasis-200401-wss-";

    private UsernameToken() {}

    static Tag header(Credentials login, byte[] nonce, Instant deviceTime) {
        String created = MILLISECONDS.format(deviceTime);
        Tag token = Tag.of(
                "wsse:UsernameToken",
                Tag.of("wsse:Username", login.username()),
                Tag.of("wsse:Password", digest(nonce, created, login.password()))
                        .with("Type", OASIS + "username-token-profile-1.0#PasswordDigest"),
                Tag.of("wsse:Nonce", Base64.getEncoder().encodeToString(nonce))
                        .with("EncodingType", OASIS + "soap-message-security-1.0#Base64Binary"),
                Tag.of("wsu:Created", created));
        return Tag.of("wsse:Security", token)
                .with("xmlns:wsse", OASIS + "wssecurity-secext-1.0.xsd")
                .with("xmlns:wsu", OASIS + "wssecurity-utility-1.0.xsd");
    }

    static String digest(byte[] nonce, String created, String password) {
        try {
            MessageDigest sha1 = MessageDigest.getInstance("SHA-1");
            sha1.update(nonce);
            return Base64.getEncoder().encodeToString(sha1.digest((created + password).getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
