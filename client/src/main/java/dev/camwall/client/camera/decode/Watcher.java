package dev.camwall.client.camera.decode;

import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;

/** Gets thumbnails of some of a feed's pictures, after the tiles have got those. The feed's lane calls. */
public interface Watcher {
    /** Asked once for each picture that is delivered. */
    boolean wantsLook(long nowNanos);

    /**
     * Borrows the thumbnail.
     *
     * @param nowNanos at which it was wanted
     * @param takenNanos when the camera sent the picture, as far as can be told
     */
    void look(byte[] luma, StreamInfo video, long nowNanos, long takenNanos);
}
