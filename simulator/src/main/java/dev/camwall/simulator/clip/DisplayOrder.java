package dev.camwall.simulator.clip;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParserContext;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerPointer;

/** An elementary stream has no timestamps, so those of B-frames come from the order that FFmpeg's parser reads. */
final class DisplayOrder {
    private DisplayOrder() {}

    /** For each picture, its place on the screen less its place in the stream. */
    static int[] shifts(List<List<byte[]>> pictures, Codec codec) {
        long[] order = order(pictures, codec);
        List<Integer> shown = IntStream.range(0, order.length)
                .boxed()
                .sorted(Comparator.comparingLong(picture -> order[picture]))
                .toList();
        int[] shifts = new int[order.length];
        for (int place = 0; place < shifts.length; place++) {
            shifts[shown.get(place)] = place - shown.get(place);
        }
        return shifts;
    }

    private static long[] order(List<List<byte[]>> pictures, Codec codec) {
        int id = codec == Codec.H264 ? avcodec.AV_CODEC_ID_H264 : avcodec.AV_CODEC_ID_HEVC;
        AVCodecParserContext parser = avcodec.av_parser_init(id);
        AVCodecContext context = avcodec.avcodec_alloc_context3(null);
        try {
            parser.flags(AVCodecParserContext.PARSER_FLAG_COMPLETE_FRAMES);
            context.codec_id(id).log_level_offset(avutil.AV_LOG_TRACE);
            long[] order = new long[pictures.size()];
            long restarts = 0;
            for (int index = 0; index < order.length; index++) {
                List<byte[]> picture = pictures.get(index);
                restarts += picture.stream().map(ByteBuffer::wrap).anyMatch(codec::restartsOrder) ? 1 : 0;
                parse(parser, context, picture);
                order[index] = (restarts << 32) + parser.output_picture_number();
            }
            return order;
        } finally {
            avcodec.av_parser_close(parser);
            avcodec.avcodec_free_context(context);
        }
    }

    private static void parse(AVCodecParserContext parser, AVCodecContext context, List<byte[]> picture) {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        for (byte[] unit : picture) {
            stream.writeBytes(new byte[] {0, 0, 0, 1});
            stream.writeBytes(unit);
        }
        int length = stream.size();
        stream.writeBytes(new byte[avcodec.AV_INPUT_BUFFER_PADDING_SIZE]);
        try (BytePointer in = new BytePointer(stream.toByteArray());
                PointerPointer<BytePointer> out = new PointerPointer<>(1);
                IntPointer outLength = new IntPointer(1L)) {
            avcodec.av_parser_parse2(parser, context, out, outLength, in, length, 0, 0, 0);
        }
    }
}
