package dev.camwall.protocol.auth;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The login state of one connection. Cameras lock out after a few wrong passwords, so it risks at most two. */
public final class Authenticator {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final @Nullable Credentials credentials;
    private final AtomicBoolean prefersMd5;
    private @Nullable Challenge challenge;
    private int nonceCount;
    private int refusals;
    private boolean accepted;
    private boolean givenUp;

    public Authenticator(@Nullable Credentials credentials) {
        this(credentials, new AtomicBoolean());
    }

    /**
     * Makes one that shares what it learns with the device's other connections.
     *
     * @param prefersMd5 is set when a device that also offers MD5 has refused a stronger hash, and cleared when it has refused MD5
     */
    public Authenticator(@Nullable Credentials credentials, AtomicBoolean prefersMd5) {
        this.credentials = credentials;
        this.prefersMd5 = prefersMd5;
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
        if (challenge != null && challenge.isDigest() && !accepted && !saysStale(headers)) {
            prefersMd5.set(!challenge.isMd5());
        }
        Challenge offered = choose(headers);
        if (challenge != null) {
            // Cameras renew a nonce without saying that the old one was stale.
            boolean isNew = offered != null
                    && offered.isDigest()
                    && !(offered.get("nonce").equals(challenge.get("nonce"))
                            && offered.hashName().equals(challenge.hashName()));
            if (givenUp || !isNew || ++refusals > 1) {
                givenUp = true;
                throw new FaultException(Cause.WRONG_PASSWORD, "the camera refused the username or password");
            }
        } else if (offered == null) {
            throw new FaultException(
                    Cause.BAD_REPLY, "the camera asks for a login other than Basic, or Digest with MD5 or SHA-2");
        }
        challenge = offered;
        nonceCount = 0;
    }

    private @Nullable Challenge choose(List<String> headers) {
        boolean md5First = prefersMd5.get();
        return challenges(headers)
                .filter(each -> each.strength() > 0)
                .max(Comparator.comparing((Challenge each) -> md5First && each.isMd5())
                        .thenComparingInt(Challenge::strength))
                .orElse(null);
    }

    private static boolean saysStale(List<String> headers) {
        return challenges(headers).anyMatch(Challenge::isStale);
    }

    private static Stream<Challenge> challenges(List<String> headers) {
        return headers.stream().flatMap(header -> Challenge.parse(header).stream());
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
        return challenge != null && challenge.isStale();
    }

    /** Whether a password has gone out that the camera has not yet accepted. */
    public boolean isUnproven() {
        return challenge != null && !accepted;
    }
}
