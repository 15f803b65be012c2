package dev.camwall.client.cli.probe;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.Codec;
import org.jspecify.annotations.Nullable;

/**
 * What a stream that plays is like. A rate is null if too little came to tell.
 *
 * @param keyIntervalSeconds null if no second key frame came
 * @param secondsSinceKey how long the stream was watched after its last key frame
 */
record Measures(
        Codec codec,
        Picture picture,
        @Nullable Double fps,
        @Nullable Double bitsPerSecond,
        @Nullable Double keyIntervalSeconds,
        double secondsSinceKey,
        boolean reordered,
        long packetsLost) {
    boolean hasOnlyKeys() {
        return codec == Codec.MJPEG || codec == Codec.PNG;
    }
}
