package dev.camwall.simulator.login;

import static dev.camwall.simulator.login.Digests.REALM;
import static dev.camwall.simulator.login.Digests.md5;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The server's side of RFC 2617 with qop=auth. A nonce is good on any connection, once for each count. */
final class HttpDigest {
    private static final String OPAQUE = "63616d77616c6c";

    private final RecentNonces issued = new RecentNonces();
    private final RecentNonces counted = new RecentNonces();

    String challenge(boolean stale) {
        String nonce = UUID.randomUUID().toString().replace("-", "");
        issued.add(nonce);
        return "Digest realm=\"" + REALM + "\", qop=\"auth\", algorithm=MD5, nonce=\"" + nonce + "\", opaque=\""
                + OPAQUE + "\"" + (stale ? ", stale=true" : "");
    }

    Verdict judge(String header, String target, List<User> users) {
        // Netty reads a header's bytes as Latin-1.
        Map<String, String> fields = Digests.fields(new String(header.getBytes(ISO_8859_1), UTF_8));
        String nonce = fields.getOrDefault("nonce", "");
        String count = fields.getOrDefault("nc", "");
        String clientNonce = fields.getOrDefault("cnonce", "");
        if (!header.regionMatches(true, 0, "Digest ", 0, 7)
                || !REALM.equals(fields.get("realm"))
                || !OPAQUE.equals(fields.get("opaque"))
                || !target.equals(fields.get("uri"))
                || !"auth".equals(fields.get("qop"))
                || !fields.getOrDefault("algorithm", "MD5").equalsIgnoreCase("MD5")
                || !count.matches("[0-9a-f]{8}")
                || clientNonce.isEmpty()) {
            return new Verdict.Refused(true, "the Authorization header does not fit the challenge and the request");
        }
        for (User user : users) {
            String secret = md5(user.name(), REALM, user.password());
            String expected = md5(secret, nonce, count, clientNonce, "auth", md5("POST", target));
            if (user.name().equals(fields.get("username")) && expected.equals(fields.get("response"))) {
                boolean fresh = issued.contains(nonce) && counted.add(nonce + count);
                return fresh ? new Verdict.Accepted(user) : new Verdict.Challenged(true);
            }
        }
        return new Verdict.Refused(true, "wrong user or password");
    }
}
