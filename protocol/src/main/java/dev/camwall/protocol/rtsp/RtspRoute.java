package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.url.RtspUrl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one try goes, and with what.
 *
 * @param modes the first is tried now, and the others if it fails
 * @param playback null for live video
 */
record RtspRoute(
        RtspUrl url,
        @Nullable Credentials credentials,
        GuardedStream guarded,
        Trust trust,
        List<TransportMode> modes,
        TrackKind trackKind,
        @Nullable Playback playback) {
    TransportMode mode() {
        return modes.get(0);
    }

    RtspRoute withNextMode() {
        return new RtspRoute(url, credentials, guarded, trust, modes.subList(1, modes.size()), trackKind, playback);
    }

    /** A tunnel whose URL names no port goes to the web server's. */
    int port() {
        return url.portOr(mode() == TransportMode.HTTP ? (url.isSecure() ? 443 : 80) : url.usualPort());
    }
}
