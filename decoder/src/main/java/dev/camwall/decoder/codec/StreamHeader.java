package dev.camwall.decoder.codec;

import static org.bytedeco.ffmpeg.global.avcodec.AV_INPUT_BUFFER_PADDING_SIZE;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_close;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_init;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_parse2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;

import dev.camwall.decoder.ffmpeg.CodecIds;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParserContext;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;

/**
 * What a key frame's parameter sets say, as far as opening a hardware decoder depends on it. The size is the coded one,
 * and 0 if they cannot be read.
 */
record StreamHeader(Codec codec, int profile, int width, int height, int pixelFormat) {
    /** Borrows the unit, which is H.264 or H.265. */
    static StreamHeader of(AccessUnit key) {
        Codec codec = key.track().codec();
        int size = key.sizeBytes();
        AVCodecParserContext parser = Ffmpeg.check(av_parser_init(CodecIds.of(codec)), "finding the parser");
        AVCodecContext context = Ffmpeg.check(avcodec_alloc_context3(null), "allocating a parser");
        BytePointer padded = new BytePointer(Ffmpeg.allocate(size + (long) AV_INPUT_BUFFER_PADDING_SIZE));
        IntPointer wholeSize = new IntPointer(Ffmpeg.allocate(Integer.BYTES));
        try {
            Pointer.memcpy(padded, new BytePointer(key.data()), size);
            context.codec_id(CodecIds.of(codec));
            parser.flags(AVCodecParserContext.PARSER_FLAG_COMPLETE_FRAMES);
            av_parser_parse2(parser, context, new BytePointer((Pointer) null), wholeSize, padded, size, 0, 0, 0);
            return new StreamHeader(
                    codec, context.profile(), parser.coded_width(), parser.coded_height(), parser.format());
        } finally {
            Ffmpeg.free(wholeSize);
            Ffmpeg.free(padded);
            avcodec_free_context(context);
            av_parser_close(parser);
        }
    }

    /** Many cameras claim it and use only what Constrained Baseline has, which is all that drivers list. */
    boolean isPlainBaseline() {
        return codec == Codec.H264 && profile == avcodec.AV_PROFILE_H264_BASELINE;
    }

    boolean is8Bit420() {
        return pixelFormat == avutil.AV_PIX_FMT_YUV420P || pixelFormat == avutil.AV_PIX_FMT_YUVJ420P;
    }

    /** FFmpeg's dxva2.c and decode.c give each stream 20 aligned surfaces, and copying back takes one more. */
    long d3d11PoolBytes() {
        int alignment = codec == Codec.H265 ? 128 : 16;
        return 21 * roundUp(width, alignment) * roundUp(height, alignment) * 3 / (is8Bit420() ? 2 : 1);
    }

    private static long roundUp(long length, int alignment) {
        return (length + alignment - 1) / alignment * alignment;
    }
}
