package dev.camwall.protocol.wire;

/**
 * A Session header (RFC 2326 12.37).
 *
 * @param id opaque, and empty when the header is absent
 */
public record SessionHeader(String id, int timeoutSeconds) {
    public static final int DEFAULT_TIMEOUT_SECONDS = 60;

    public static SessionHeader parse(String header) {
        String timeout = HeaderParameters.parse(header).getOrDefault("timeout", "");
        return new SessionHeader(
                header.split(";", 2)[0].trim(),
                timeout.matches("[1-9]\\d{0,8}") ? Integer.parseInt(timeout) : DEFAULT_TIMEOUT_SECONDS);
    }
}
