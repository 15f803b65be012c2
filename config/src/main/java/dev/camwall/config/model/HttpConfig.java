package dev.camwall.config.model;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The HTTP server's settings.
 *
 * @param listen null when the user chose no address
 * @param token null when there is none; never empty
 * @param selfSigned whether to serve HTTPS with a certificate that the wall makes; never beside {@code tls}
 */
public record HttpConfig(
        @Nullable ListenAddress listen,
        @Nullable Secret token,
        @Nullable Tls tls,
        boolean selfSigned) {
    public static final HttpConfig NONE = new HttpConfig(null, null, null, false);

    /** PEM files. */
    public record Tls(Path certificate, Path key) {}
}
