package dev.camwall.protocol.net;

import org.jspecify.annotations.Nullable;

/**
 * What is accepted of a camera's TLS.
 *
 * @param fingerprint the SHA-256 of the one certificate to accept, as hex pairs joined by colons; with null, the
 *     certificate must be trusted by the system and name the host
 * @param legacy whether to offer the TLS_RSA_* suites too, which have no forward secrecy
 */
public record Trust(@Nullable String fingerprint, boolean legacy) {
    public static final Trust DEFAULT = new Trust(null, false);
}
