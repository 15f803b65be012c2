package dev.camwall.protocol.auth;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;

/** Values of the Authorization header. Header text has one char for each byte, so a realm is hashed as it was sent. */
final class Authorization {
    private static final String WITH_BODY = "auth-int";

    private Authorization() {}

    /** RFC 7617. */
    static String basic(Credentials login) {
        return "Basic "
                + Base64.getEncoder().encodeToString((login.username() + ":" + login.password()).getBytes(UTF_8));
    }

    /** RFC 7616, or RFC 2069 for a challenge without qop. */
    static String digest(
            Credentials login, Challenge challenge, String method, String uri, int nonceCount, String clientNonce) {
        String username = asHeaderText(login.username());
        String realm = challenge.get("realm");
        String nonce = challenge.get("nonce");
        String secret = hash(challenge, username, realm, asHeaderText(login.password()));
        if (challenge.isSession()) {
            secret = hash(challenge, secret, nonce, clientNonce);
        }
        String qop = qop(challenge, method);
        String request = qop.equals(WITH_BODY)
                ? hash(challenge, method, uri, hash(challenge, ""))
                : hash(challenge, method, uri);
        String count = HexFormat.of().toHexDigits(nonceCount);
        String response = qop.isEmpty()
                ? hash(challenge, secret, nonce, request)
                : hash(challenge, secret, nonce, count, clientNonce, qop, request);

        StringBuilder header = new StringBuilder("Digest username=").append(quote(username));
        header.append(", realm=").append(quote(realm));
        header.append(", nonce=").append(quote(nonce));
        header.append(", uri=").append(quote(uri));
        header.append(", response=").append(quote(response));
        // A camera that names no algorithm may refuse an answer that names one.
        if (!challenge.get("algorithm").isEmpty()) {
            header.append(", algorithm=").append(challenge.get("algorithm"));
        }
        if (challenge.parameters().containsKey("opaque")) {
            header.append(", opaque=").append(quote(challenge.get("opaque")));
        }
        if (!qop.isEmpty()) {
            header.append(", qop=").append(qop).append(", nc=").append(count);
        }
        if (!qop.isEmpty() || challenge.isSession()) {
            header.append(", cnonce=").append(quote(clientNonce));
        }
        return header.toString();
    }

    /** Empty for the answer of RFC 2069. Only a POST has a body, which is not at hand here to be hashed. */
    private static String qop(Challenge challenge, String method) {
        if (challenge.offersQop("auth")) {
            return "auth";
        }
        return challenge.offersQop(WITH_BODY) && !method.equals("POST") ? WITH_BODY : "";
    }

    private static String hash(Challenge challenge, String... parts) {
        try {
            MessageDigest digest = MessageDigest.getInstance(challenge.hashName());
            return HexFormat.of()
                    .formatHex(digest.digest(String.join(":", parts).getBytes(ISO_8859_1)));
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("this Java runtime lacks " + challenge.hashName(), missing);
        }
    }

    private static String asHeaderText(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }

    private static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
