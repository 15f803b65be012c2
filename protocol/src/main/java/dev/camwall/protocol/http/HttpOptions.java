package dev.camwall.protocol.http;

import dev.camwall.protocol.net.Trust;
import java.time.Duration;

/**
 * A camera's settings for HTTP.
 *
 * @param interval from the start of one request for a still picture to the start of the next
 */
public record HttpOptions(Trust trust, Duration interval) {}
