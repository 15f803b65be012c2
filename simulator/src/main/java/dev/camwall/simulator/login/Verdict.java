package dev.camwall.simulator.login;

/** What became of a request's login. */
public sealed interface Verdict {
    record Accepted(User user) implements Verdict {}

    /** It must come with HTTP Digest, or with a newer nonce. Cameras do not hold that against a client. */
    record Challenged(boolean stale) implements Verdict {}

    /** It has no token, and the device takes nothing else. */
    record Missing() implements Verdict {}

    /**
     * A login was offered and turned down.
     *
     * @param why for tests; the client is not told
     */
    record Refused(boolean overHttp, String why) implements Verdict {}
}
