package dev.camwall.simulator.clip;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_H264;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_HEVC;
import static org.bytedeco.ffmpeg.global.avcodec.AV_INPUT_BUFFER_PADDING_SIZE;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_close;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_init;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_parse2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParserContext;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerPointer;

/** What a camera would say of a stream. */
public record Format(Codec codec, int width, int height, int kilobitsPerSecond) {
    /** FFmpeg's parser reads the size from the first key frame, and decodes nothing. */
    static Format of(Clip clip) {
        long bytes = IntStream.range(0, clip.frames())
                .mapToLong(frame -> length(clip.nalUnits(frame)))
                .sum();
        int kilobits = (int) Math.ceil(bytes * 8e-3 * Clip.FRAMES_PER_SECOND / clip.frames());
        List<ByteBuffer> units = clip.nalUnits(0);
        ByteBuffer annexB = ByteBuffer.allocate(length(units) + 4 * units.size() + AV_INPUT_BUFFER_PADDING_SIZE);
        units.forEach(unit -> annexB.putInt(1).put(unit));
        int id = clip.codec() == Codec.H264 ? AV_CODEC_ID_H264 : AV_CODEC_ID_HEVC;
        AVCodecParserContext parser = av_parser_init(id).flags(AVCodecParserContext.PARSER_FLAG_COMPLETE_FRAMES);
        AVCodecContext context = avcodec_alloc_context3(null).codec_id(id).log_level_offset(avutil.AV_LOG_TRACE);
        try (BytePointer data = new BytePointer(annexB.array());
                PointerPointer<BytePointer> out = new PointerPointer<>(1);
                IntPointer outSize = new IntPointer(1)) {
            av_parser_parse2(parser, context, out, outSize, data, annexB.position(), 0, 0, 0);
            return new Format(clip.codec(), parser.width(), parser.height(), kilobits);
        } finally {
            av_parser_close(parser);
            avcodec_free_context(context);
        }
    }

    private static int length(List<ByteBuffer> units) {
        return units.stream().mapToInt(ByteBuffer::remaining).sum();
    }
}
