package dev.camwall.decoder.codec;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder_by_name;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_copy;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_copy_props;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set_int;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** H.264 on a Linux memory-to-memory device, such as a Raspberry Pi's. Its frames are in the host's memory. */
final class V4l2Decoder extends FfmpegDecoder {
    /** Twice what H.264 may hold back for reordering. */
    static final int MOST_UNITS_WITHOUT_PICTURE = 32;

    /** FFmpeg's 20 would take 62 MB of the device's scarce memory for one 1080p stream. A driver may ask for more. */
    private static final int PICTURE_BUFFERS = 8;

    private static final int MOST_POLLS = 30;
    private static final long POLL_NANOS = 1_000_000;
    private static final int TELLING_MISSES = 3;

    private @Nullable Stamp lastOut;
    private long units;
    private long lastKeyUnit;
    private int unitsWithoutPicture;
    private int misses;

    V4l2Decoder(AVCodec implementation, int width, int height) {
        super(Codec.H264, implementation, true, context -> setUp(context, width, height), Runnable::run);
    }

    /** Empty where FFmpeg finds no device that opens for this size. */
    static Optional<VideoDecoder> open(int width, int height) {
        try {
            AVCodec implementation = Ffmpeg.check(avcodec_find_decoder_by_name("h264_v4l2m2m"), "finding the decoder");
            return Optional.of(new V4l2Decoder(implementation, width, height));
        } catch (FfmpegException none) {
            return Optional.empty();
        }
    }

    private static void setUp(AVCodecContext context, int width, int height) {
        // The size sets that of the buffers for units, and FFmpeg cuts off what does not fit them.
        context.coded_width(width).coded_height(height);
        // A unit's number passes through the driver as a time. Without a time base, all come back as 0.
        context.pkt_timebase().num(1).den(1000);
        av_opt_set_int(context.priv_data(), "num_capture_buffers", PICTURE_BUFFERS, 0);
    }

    /** FFmpeg returns as soon as the device has taken the unit, which would leave its picture until the next one. */
    @Override
    public void decode(AccessUnit unit, Stamp stamp, Consumer<DecodedFrame> pictures) {
        Consumer<DecodedFrame> noting = frame -> {
            lastOut = frame.stamp();
            unitsWithoutPicture = 0;
            pictures.accept(frame);
        };
        lastKeyUnit = unit.isKey() ? units : lastKeyUnit;
        units++;
        unitsWithoutPicture++;
        super.decode(unit, stamp, noting);
        // A device that holds pictures back is waited for only at key frames, to see whether it still does.
        int polls = misses < TELLING_MISSES || unit.isKey() ? MOST_POLLS : 0;
        for (int poll = 0; poll < polls && !stamp.equals(lastOut); poll++) {
            LockSupport.parkNanos(POLL_NANOS);
            receive(noting);
        }
        misses = stamp.equals(lastOut) ? 0 : Math.min(TELLING_MISSES, misses + 1);
        // FFmpeg passes few of a device's errors on.
        if (unitsWithoutPicture > MOST_UNITS_WITHOUT_PICTURE) {
            throw new FfmpegException("decoding: the device gives no pictures");
        }
    }

    /** At a change of size FFmpeg waits until it has all the device's buffers back, and a feed keeps its last frame. */
    @Override
    AVFrame detach(AVFrame lent) {
        AVFrame copy = newFrame().format(lent.format()).width(lent.width()).height(lent.height());
        try {
            Ffmpeg.check(av_frame_get_buffer(copy, 0), "allocating a picture");
            Ffmpeg.check(av_frame_copy(copy, lent), "copying a picture");
            Ffmpeg.check(av_frame_copy_props(copy, lent), "copying a picture");
            return copy.flags(copy.flags() | (lent.pts() == lastKeyUnit ? AVFrame.AV_FRAME_FLAG_KEY : 0));
        } catch (FfmpegException failed) {
            av_frame_free(copy);
            throw failed;
        } finally {
            av_frame_free(lent);
        }
    }

    @Override
    public boolean usedHardwareFor(DecodedFrame frame) {
        return true;
    }
}
