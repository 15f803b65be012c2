package dev.camwall.config.model;

import dev.camwall.media.stream.TransportMode;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a camera's streams are fetched. Each setting serves those of its URLs that it applies to.
 *
 * @param fingerprint the SHA-256 of the certificate, as upper-case pairs with colons
 * @param legacyTls whether cipher suites without forward secrecy are offered
 * @param buffer a fixed delay that evens out a bursty link
 * @param interval between requests for a still picture
 * @param raw null for a file that says itself what it holds
 */
public record Link(
        TransportMode transport,
        @Nullable String fingerprint,
        boolean legacyTls,
        Duration buffer,
        Duration interval,
        @Nullable Raw raw) {}
