package dev.camwall.simulator.server;

import static dev.camwall.simulator.login.Digests.REALM;
import static dev.camwall.simulator.login.Digests.md5;

import dev.camwall.simulator.login.Digests;
import java.util.Map;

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
    static Verdict refuseAny(RtspRequest request) {
        return request.header("Authorization").isEmpty() ? Verdict.MISSING : Verdict.REFUSED;
    }

    Verdict judge(RtspRequest request, String nonce) {
        String header = request.header("Authorization");
        if (header.isEmpty()) {
            return Verdict.MISSING;
        }
        Map<String, String> fields = Digests.fields(header);
        String usedNonce = fields.getOrDefault("nonce", "");
        String expected = md5(secret, usedNonce, md5(request.method(), request.uri()));
        if (!header.regionMatches(true, 0, "Digest ", 0, 7)
                || !username.equals(fields.get("username"))
                || !expected.equals(fields.get("response"))) {
            return Verdict.REFUSED;
        }
        return usedNonce.equals(nonce) ? Verdict.ACCEPTED : Verdict.STALE;
    }
}
