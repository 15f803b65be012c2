package dev.camwall.decoder.codec;

import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_ALL;
import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_DEFAULT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_EF_EXPLODE;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;

/** One of FFmpeg's decoders. */
class FfmpegDecoder implements VideoDecoder {
    /** Well past the 16 pictures that H.264 and H.265 may hold back for reordering. */
    private static final int STAMP_SLOTS = 64;

    private static final int NEEDS_INPUT = AVERROR_EAGAIN();

    private final Codec codec;
    private final Consumer<Runnable> freeing;
    private final AVCodecContext context;
    private final AVPacket packet;
    private final Stamp[] stamps = new Stamp[STAMP_SLOTS];
    private AVFrame spare;
    private long unitCount;
    private long firstWantedUnit;
    private boolean showsTopFields;
    private boolean unfiltered;

    /**
     * @param setUp gives the context what is particular to its backend
     * @param freeing is given the call that frees the context, to make or to leave
     */
    FfmpegDecoder(
            Codec codec,
            AVCodec implementation,
            boolean strict,
            Consumer<AVCodecContext> setUp,
            Consumer<Runnable> freeing) {
        this.codec = codec;
        this.freeing = freeing;

        context = Ffmpeg.check(avcodec_alloc_context3(implementation), "allocating a decoder");
        context.thread_count(1);
        // Sources refuse larger pictures by name. This holds for those whose headers they could not read.
        context.max_pixels(Codec.MAX_PICTURE_PIXELS);
        if (strict && codec == Codec.H265) {
            // Unlike H.264's, this decoder would skip a slice that it cannot use, and not say so.
            context.err_recognition(AV_EF_EXPLODE);
        }
        setUp.accept(context);
        try {
            Ffmpeg.check(avcodec_open2(context, implementation, (AVDictionary) null), "opening the decoder");
        } catch (FfmpegException failed) {
            freeing.accept(() -> avcodec_free_context(context));
            throw failed;
        }
        packet = Ffmpeg.check(av_packet_alloc(), "allocating a packet");
        spare = newFrame();
    }

    @Override
    public void decode(AccessUnit unit, Stamp stamp, Consumer<DecodedFrame> pictures) {
        stamps[slot(unitCount)] = stamp;
        if (stamp.unfiltered() != unfiltered) {
            unfiltered = stamp.unfiltered();
            context.skip_loop_filter(unfiltered ? AVDISCARD_ALL : AVDISCARD_DEFAULT);
        }
        // FFmpeg copies a packet that has no reference count, and pads the copy.
        packet.data(new BytePointer(unit.data())).size(unit.sizeBytes()).pts(unitCount++);
        // Without the flag, the PNG decoder adds each picture to the one before.
        packet.flags(codec == Codec.PNG ? AV_PKT_FLAG_KEY : 0);
        Ffmpeg.check(avcodec_send_packet(context, packet), "decoding");
        receive(pictures);
    }

    @Override
    public void drain(Consumer<DecodedFrame> pictures) {
        Ffmpeg.check(avcodec_send_packet(context, null), "decoding");
        receive(pictures);
    }

    @Override
    public void restartAt(AccessUnit key) {
        firstWantedUnit = unitCount;
        // An H.264 IDR starts afresh by itself. A flush would open NVDEC's decoder again, which takes 65 ms.
        if (codec != Codec.H264 || key.role() != AccessUnit.Role.KEY) {
            avcodec_flush_buffers(context);
        }
    }

    @Override
    public int reorderDepth() {
        boolean byFrames = context.active_thread_type() == AVCodecContext.FF_THREAD_FRAME;
        return context.has_b_frames() + (byFrames ? context.thread_count() - 1 : 0);
    }

    /** Where pictures are reordered, some that follow a key frame may refer to those before it. */
    @Override
    public boolean canSkipLoopFilter() {
        return (codec == Codec.H264 || codec == Codec.H265) && reorderDepth() == 0;
    }

    /** Takes ownership of a frame from FFmpeg, and returns the one to give away. */
    AVFrame detach(AVFrame frame) {
        return frame;
    }

    /** Gives away the pictures that are ready. */
    final void receive(Consumer<DecodedFrame> pictures) {
        int result;
        while ((result = avcodec_receive_frame(context, spare)) != NEEDS_INPUT && result != avutil.AVERROR_EOF()) {
            Ffmpeg.check(result, "decoding");
            if (spare.pts() < firstWantedUnit) {
                av_frame_unref(spare);
                continue;
            }
            if (spare.decode_error_flags() != 0 || (spare.flags() & AVFrame.AV_FRAME_FLAG_CORRUPT) != 0) {
                av_frame_unref(spare);
                throw new FfmpegException("decoding: the picture is damaged");
            }
            AVFrame whole = spare;
            spare = newFrame();
            Stamp stamp = stamps[slot(whole.pts())];
            DecodedFrame frame = new DecodedFrame(detach(whole), codec, stamp);
            if (isOtherField(frame)) {
                frame.close();
            } else {
                pictures.accept(frame);
            }
        }
    }

    /** Top and bottom fields in turn would make the picture shake. Those of the key frame's kind are shown. */
    private boolean isOtherField(DecodedFrame frame) {
        if (frame.picture().scan() != Picture.Scan.SEPARATE_FIELDS) {
            return false;
        }
        if (frame.isKey()) {
            showsTopFields = frame.isTopFieldFirst();
        }
        return frame.isTopFieldFirst() != showsTopFields;
    }

    private static int slot(long unitNumber) {
        return Math.floorMod(unitNumber, STAMP_SLOTS);
    }

    static AVFrame newFrame() {
        return Ffmpeg.check(av_frame_alloc(), "allocating a frame");
    }

    @Override
    public void close() {
        av_frame_free(spare);
        av_packet_free(packet);
        freeing.accept(() -> avcodec_free_context(context));
    }
}
