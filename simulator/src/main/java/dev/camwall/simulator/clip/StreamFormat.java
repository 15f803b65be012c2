package dev.camwall.simulator.clip;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** What a camera would say of a stream. */
public record StreamFormat(Codec codec, int width, int height, int kilobitsPerSecond) {
    /** The size is that of the first key frame. */
    static StreamFormat of(Clip clip) {
        long bytes = IntStream.range(0, clip.frames())
                .mapToLong(frame -> length(clip.nalUnits(frame)))
                .sum();
        int kilobits = (int) Math.ceil(bytes * 8e-3 * Clip.FRAMES_PER_SECOND / clip.frames());
        try (FfmpegParser parser = new FfmpegParser(clip.codec())) {
            FfmpegParser.Headers first = parser.parse(clip.nalUnits(0));
            return new StreamFormat(clip.codec(), first.width(), first.height(), kilobits);
        }
    }

    private static int length(List<ByteBuffer> units) {
        return units.stream().mapToInt(ByteBuffer::remaining).sum();
    }
}
