package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.lockout.LoginGuard;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.url.RtspUrl;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way to a stream as configured, and the ways to where it redirects. Any thread. */
final class RtspRoutes {
    private final LoginGuard logins;
    private final TransportMode mode;
    private final List<String> login = new ArrayList<>();
    private final @Nullable Playback playback;
    private final RtspRoute first;

    RtspRoutes(
            LoginGuard logins,
            RtspUrl url,
            @Nullable Credentials credentials,
            TransportMode mode,
            Trust trust,
            TrackKind trackKind,
            @Nullable Playback playback) {
        this.logins = logins;
        this.mode = mode;
        this.playback = playback;
        login.addAll(url.loginInPath());
        if (credentials != null) {
            login.addAll(List.of(credentials.username(), credentials.password()));
        }
        first = new RtspRoute(url, credentials, guarded(url, url), trust, modesFor(url), trackKind, playback);
    }

    RtspRoute first() {
        return first;
    }

    /** The login and the pin are for the configured host alone. Throws if the location cannot be followed. */
    RtspRoute redirected(RtspRoute from, String location) {
        RtspUrl url = from.url()
                .follow(location)
                .orElseThrow(() ->
                        new FaultException(Cause.BAD_REPLY, "the camera redirects to something that is no RTSP URL"));
        if (from.url().isSecure() && !url.isSecure()) {
            throw new FaultException(Cause.TLS, "the camera redirects to " + url + ", which has no TLS");
        }
        boolean home = isHome(url);
        return new RtspRoute(
                url,
                home ? first.credentials() : null,
                guarded(url, first.url()),
                home ? first.trust() : Trust.DEFAULT,
                modesFor(url),
                first.trackKind(),
                playback);
    }

    /** Only TCP can hold a recording back while its reader is busy. */
    private List<TransportMode> modesFor(RtspUrl url) {
        return playback == null ? mode.withFallBacks(url.isSecure()) : List.of(mode);
    }

    boolean isHome(RtspUrl url) {
        return url.host().equalsIgnoreCase(first.url().host());
    }

    /** Under its configured name, since a location may be new each time. */
    private GuardedStream guarded(RtspUrl place, RtspUrl name) {
        // Each seek has a URL of its own, and a user who may watch live need not have the right to play back.
        GuardedStream stream = logins.stream(
                place.host(), place.portOr(place.usualPort()), login, playback == null ? name.text() : "playback");
        if (playback != null) {
            stream.allowForOtherUsers();
        }
        return stream;
    }
}
