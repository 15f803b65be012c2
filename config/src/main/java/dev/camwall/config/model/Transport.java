package dev.camwall.config.model;

/** How an RTSP camera is asked to send its video. */
public enum Transport {
    TCP,
    UDP,
    MULTICAST,
    /** Tunnelled. */
    HTTP
}
