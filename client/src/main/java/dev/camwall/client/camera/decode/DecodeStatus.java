package dev.camwall.client.camera.decode;

import dev.camwall.decoder.codec.Backend;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.Codec;
import org.jspecify.annotations.Nullable;

/**
 * A feed's decoding at one instant.
 *
 * @param stream null until the first picture is decoded
 * @param keys null until one has arrived
 * @param awaitingKey nothing has come that the decoder can start from
 * @param failing not even key frames decode
 * @param stuck a worker has not come back from this feed
 * @param shedding frames have lately been given up to overload
 * @param unfiltered the present GOP is decoded without the loop filter
 */
public record DecodeStatus(
        @Nullable StreamInfo stream,
        @Nullable KeyFrames keys,
        boolean awaitingKey,
        boolean failing,
        boolean stuck,
        boolean shedding,
        boolean unfiltered,
        Motion motion) {
    /** What a feed's last picture was, and what decoded it. */
    public record StreamInfo(Codec codec, Picture picture, Backend backend) {}

    /** Whether a stream's picture changes. */
    public enum Motion {
        /** Too little of it has been decoded lately to tell. */
        UNKNOWN,
        CHANGING,
        IDENTICAL
    }
}
