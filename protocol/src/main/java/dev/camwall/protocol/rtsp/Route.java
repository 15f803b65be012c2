package dev.camwall.protocol.rtsp;

import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.url.RtspUrl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one try goes, and with what.
 *
 * @param deliveries the first is tried now, and the others if it fails
 */
record Route(
        RtspUrl url,
        @Nullable Credentials credentials,
        GuardedStream guarded,
        Trust trust,
        List<Delivery> deliveries,
        Medium medium) {
    Delivery delivery() {
        return deliveries.get(0);
    }

    Route withNextDelivery() {
        return new Route(url, credentials, guarded, trust, deliveries.subList(1, deliveries.size()), medium);
    }

    /** A tunnel whose URL names no port goes to the web server's. */
    int port() {
        return url.portOr(delivery() == Delivery.HTTP ? (url.isSecure() ? 443 : 80) : url.usualPort());
    }
}
