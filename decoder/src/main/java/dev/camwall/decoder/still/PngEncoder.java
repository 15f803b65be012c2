package dev.camwall.decoder.still;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_PNG;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.Still;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;

/** Makes PNG files. It takes tens of milliseconds or more, so keep it off the network and render threads. */
public final class PngEncoder {
    private static final int FASTEST_DEFLATE = 1;

    private PngEncoder() {}

    /** Of pixels on the heap, laid out as a {@link Still}'s. */
    public static byte[] encode(int width, int height, byte[] rgb) {
        BytePointer copy = new BytePointer(Ffmpeg.allocate(rgb.length))
                .capacity(rgb.length)
                .put(rgb);
        try (Still still = new Still(width, height, copy.asByteBuffer(), () -> Ffmpeg.free(copy))) {
            return encode(still);
        }
    }

    /** Borrows the picture. */
    public static byte[] encode(Still still) {
        AVFrame frame = StillCodec.frameOf(still);
        try {
            return StillCodec.encode(AV_CODEC_ID_PNG, frame, context -> context.compression_level(FASTEST_DEFLATE));
        } finally {
            av_frame_free(frame);
        }
    }
}
