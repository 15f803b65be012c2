package dev.camwall.simulator.login;

/** How a device's ONVIF services take a login (ONVIF Core 5.9.1). */
public enum Login {
    /** Anybody may do anything, and logins are ignored. */
    NONE,
    /** WS-UsernameToken with a password digest. A request without a good one gets 400 and ter:NotAuthorized. */
    TOKEN,
    /** HTTP Digest with MD5 and qop=auth. A request without a good one gets 401. Tokens are ignored. */
    DIGEST,
    /** Either. A request with neither gets 401, and one with both must be right in both. */
    BOTH;

    public boolean takesToken() {
        return this == TOKEN || this == BOTH;
    }

    public boolean takesDigest() {
        return this == DIGEST || this == BOTH;
    }
}
