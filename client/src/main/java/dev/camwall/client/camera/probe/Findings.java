package dev.camwall.client.camera.probe;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of probing one stream. With a fault, the last step is the one that failed.
 *
 * @param measures null exactly when there is a fault
 * @param notes what went otherwise than asked, without stopping the picture
 */
public record Findings(
        List<Timed> steps,
        @Nullable StreamFault fault,
        @Nullable Measures measures,
        List<String> notes,
        List<String> exchange) {
    /**
     * What a stream that plays is like. A rate is null if too little came to tell.
     *
     * @param keyIntervalSeconds null if no second key frame came
     * @param secondsSinceKey how long the stream was watched after its last key frame
     */
    public record Measures(
            Codec codec,
            Picture picture,
            @Nullable Double fps,
            @Nullable Double bitsPerSecond,
            @Nullable Double keyIntervalSeconds,
            double secondsSinceKey,
            boolean reordered,
            long packetsLost) {
        public boolean hasOnlyKeys() {
            return codec == Codec.MJPEG || codec == Codec.PNG;
        }
    }

    public record Timed(Step step, long millis) {}

    public Step lastStep() {
        return steps.get(steps.size() - 1).step();
    }
}
