package dev.camwall.protocol.auth;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The login state of one connection. Cameras lock out after a few wrong passwords, so it risks at most two. */
public final class Authenticator {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final @Nullable Credentials credentials;
    private @Nullable Challenge challenge;
    private int nonceCount;
    private int refusals;
    private boolean accepted;
    private boolean givenUp;

    public Authenticator(@Nullable Credentials credentials) {
        this.credentials = credentials;
    }

    /** The Authorization value for one request, or null when there is none to send. */
    public @Nullable String authorize(String method, String uri) {
        if (credentials == null || challenge == null || givenUp) {
            return null;
        }
        if (!challenge.isDigest()) {
            return Authorization.basic(credentials);
        }
        String clientNonce = HexFormat.of().toHexDigits(RANDOM.nextLong());
        return Authorization.digest(credentials, challenge, method, uri, ++nonceCount, clientNonce);
    }

    /**
     * Takes the WWW-Authenticate values of a 401, and returns if the request is worth sending again.
     *
     * @throws FaultException when it is not
     */
    public void onUnauthorized(List<String> headers) {
        if (credentials == null) {
            throw new FaultException(Cause.LOGIN_NEEDED, "the camera asks for a username and password");
        }
        Challenge offered = headers.stream()
                .flatMap(header -> Challenge.parse(header).stream())
                .filter(each -> each.strength() > 0)
                .max(Comparator.comparingInt(Challenge::strength))
                .orElse(null);
        if (challenge != null) {
            // Cameras renew a nonce without saying that the old one was stale.
            boolean freshNonce = offered != null
                    && offered.isDigest()
                    && !offered.get("nonce").equals(challenge.get("nonce"));
            if (givenUp || !freshNonce || ++refusals > 1) {
                givenUp = true;
                throw new FaultException(Cause.WRONG_PASSWORD, "the camera refused the username or password");
            }
        } else if (offered == null) {
            throw new FaultException(
                    Cause.BAD_REPLY, "the camera asks for a login other than Basic, or Digest with MD5 or SHA-256");
        }
        challenge = offered;
        nonceCount = 0;
    }

    /** Notes that a request succeeded. */
    public void onAccepted() {
        accepted = challenge != null;
        refusals = 0;
    }

    /** Whether the camera has asked for a login that can be given. */
    public boolean isChallenged() {
        return challenge != null;
    }

    /** Whether the latest challenge says that the password was right, and only its nonce old (RFC 7616 3.3). */
    public boolean wasNonceStale() {
        return challenge != null && challenge.get("stale").equalsIgnoreCase("true");
    }

    /** Whether a password has gone out that the camera has not yet accepted. */
    public boolean isUnproven() {
        return challenge != null && !accepted;
    }
}
