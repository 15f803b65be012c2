package dev.camwall.config.model;

import dev.camwall.media.base.Named;
import java.util.Arrays;
import java.util.Optional;

/** The kinds of URL. */
public enum Scheme implements Named {
    RTSP(554),
    RTSPS(322),
    /** go2rtc's spelling of rtsps. */
    RTSPX(322),
    HTTP(80),
    HTTPS(443),
    ONVIF(80),
    ONVIFS(443),
    RTMP(1935),

    SRT(0),
    UDP(0),
    FILE(0),
    PATTERN(0),
    /** Frames that an embedding program pushes. No URL names it. */
    PUSHED(0);

    private final int defaultPort;

    Scheme(int defaultPort) {
        this.defaultPort = defaultPort;
    }

    public static Optional<Scheme> named(String name) {
        return Arrays.stream(values())
                .filter(scheme -> scheme != PUSHED && scheme.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** 0 where there is none. */
    public int defaultPort() {
        return defaultPort;
    }

    public boolean isRtsp() {
        return this == RTSP || this == RTSPS || this == RTSPX;
    }

    public boolean isOnvif() {
        return this == ONVIF || this == ONVIFS;
    }

    /** ONVIF only says where the RTSP stream is. */
    public boolean playsOverRtsp() {
        return isRtsp() || isOnvif();
    }

    public boolean isHttp() {
        return this == HTTP || this == HTTPS;
    }

    /** Whether its pictures come from this machine, and not from a camera. */
    public boolean isLocal() {
        return this == FILE || this == PATTERN;
    }

    public boolean hasTls() {
        return this == RTSPS || this == RTSPX || this == HTTPS || this == ONVIFS;
    }
}
