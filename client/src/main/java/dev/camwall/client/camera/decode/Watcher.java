package dev.camwall.client.camera.decode;

import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.media.picture.Stamp;

/** Gets thumbnails of some of a feed's pictures, after the tiles have got those. The feed's lane calls. */
public interface Watcher {
    /** Asked once for each picture that is delivered. */
    boolean wantsLook(long nowNanos);

    /**
     * Borrows the thumbnail.
     *
     * @param nowNanos at which it was wanted
     */
    void look(byte[] luma, StreamInfo video, long nowNanos, Stamp stamp);

    /** Borrows the thumbnail of a key frame among unfiltered pictures. Unlike theirs, it is fit to be learnt from. */
    void onExactKey(byte[] luma);
}
