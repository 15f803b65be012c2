package dev.camwall.protocol.rtsp;

/** The requests that this client makes. */
enum RtspMethod {
    OPTIONS,
    DESCRIBE,
    SETUP,
    PLAY,
    GET_PARAMETER,
    TEARDOWN,
    /** This and the next are HTTP's, and open a tunnel. */
    GET,
    POST
}
