package dev.camwall.simulator.clip;

import java.nio.ByteBuffer;
import java.util.List;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParserContext;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerPointer;

/** Reads the headers of a stream's pictures, and decodes nothing. One thread uses it. */
final class FfmpegParser implements AutoCloseable {
    /** @param order its picture order count */
    record Headers(int width, int height, int order) {}

    private static final int START_CODE = 1;

    private final AVCodecParserContext parser;
    private final AVCodecContext context;

    FfmpegParser(Codec codec) {
        int id = codec == Codec.H264 ? avcodec.AV_CODEC_ID_H264 : avcodec.AV_CODEC_ID_HEVC;
        parser = avcodec.av_parser_init(id).flags(AVCodecParserContext.PARSER_FLAG_COMPLETE_FRAMES);
        context = avcodec.avcodec_alloc_context3(null).codec_id(id).log_level_offset(avutil.AV_LOG_TRACE);
    }

    /** Takes the NAL units of the next picture. */
    Headers parse(List<ByteBuffer> units) {
        int length = units.stream()
                .mapToInt(unit -> Integer.BYTES + unit.remaining())
                .sum();
        ByteBuffer annexB = ByteBuffer.allocate(length + avcodec.AV_INPUT_BUFFER_PADDING_SIZE);
        units.forEach(unit -> annexB.putInt(START_CODE).put(unit.duplicate()));
        try (BytePointer in = new BytePointer(annexB.array());
                PointerPointer<BytePointer> out = new PointerPointer<>(1);
                IntPointer outLength = new IntPointer(1L)) {
            avcodec.av_parser_parse2(parser, context, out, outLength, in, length, 0, 0, 0);
        }
        return new Headers(parser.width(), parser.height(), parser.output_picture_number());
    }

    @Override
    public void close() {
        avcodec.av_parser_close(parser);
        avcodec.avcodec_free_context(context);
    }
}
