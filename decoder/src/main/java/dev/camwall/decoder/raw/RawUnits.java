package dev.camwall.decoder.raw;

import static org.bytedeco.ffmpeg.global.avutil.av_buffer_pool_get;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_pool_init;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_pool_uninit;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_unref;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import org.bytedeco.ffmpeg.avutil.AVBufferPool;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;

/** Lends units that each have room for one picture of a layout. One thread at a time calls. */
final class RawUnits implements AutoCloseable {
    static final int CLOCK_RATE = 90_000;
    /** swscale reads a little past a row's end. */
    private static final int PADDING_BYTES = 64;

    private final int frameBytes;
    private final Track track;
    private final AVBufferPool buffers;

    RawUnits(RawLayout layout) {
        Ffmpeg.load();
        frameBytes = layout.frameBytes();
        track = new Track(Codec.RAW, CLOCK_RATE, layout, null);
        buffers = Ffmpeg.check(av_buffer_pool_init((long) frameBytes + PADDING_BYTES, null), "allocating pictures");
    }

    Track track() {
        return track;
    }

    /** The caller fills a duplicate of its data, and closes it. */
    AccessUnit blank(long timestamp, long arrivalNanos) {
        AVBufferRef buffer = Ffmpeg.check(av_buffer_pool_get(buffers), "allocating a picture");
        ByteBuffer data = buffer.data().capacity(frameBytes).asByteBuffer();
        return new AccessUnit(
                track, AccessUnit.Role.KEY, timestamp, arrivalNanos, false, data, () -> av_buffer_unref(buffer));
    }

    /** The pool lasts until its last buffer has come back. */
    @Override
    public void close() {
        av_buffer_pool_uninit(buffers);
    }
}
