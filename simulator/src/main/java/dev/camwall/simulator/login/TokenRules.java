package dev.camwall.simulator.login;

import java.time.Duration;
import java.time.Instant;

/**
 * What a device asks of a UsernameToken besides its password.
 *
 * @param now by the device's clock
 * @param window how far from that, either way, the token's time may be
 */
public record TokenRules(Instant now, Duration window, int maxNonceBytes, int maxCreatedLength, boolean allowsReplay) {}
