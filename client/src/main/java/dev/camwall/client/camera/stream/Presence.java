package dev.camwall.client.camera.stream;

/** How near a camera is to a screen, in rising order. */
public enum Presence {
    /** Connected for a while, and then only checked. */
    HIDDEN,
    /** Connected, with its present GOP kept. */
    STANDBY,
    /** Decoded on its smallest stream, only to be watched for activity and tampering. */
    WATCHED,
    /** Decoded, so that it can appear at once. */
    READY,
    SHOWN;

    public boolean isDecoded() {
        return this == WATCHED || this == READY || this == SHOWN;
    }
}
