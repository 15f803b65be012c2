package dev.camwall.protocol.rtsp;

/** Which of a stream's tracks a session sets up. */
public enum TrackKind {
    VIDEO,
    SOUND
}
