package dev.camwall.benchmark.trial;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;

/**
 * A program that receives and decodes streams with FFmpeg alone, one thread each, and throws the pictures away. It runs
 * until it is killed or something fails. Arguments: a file for the counts, a kind of device or "software", and the URLs.
 */
public final class BareDecoder {
    private BareDecoder() {}

    /** The pictures of each stream so far, shared between processes. */
    static LongBuffer counts(Path file, int streams) throws IOException {
        try (FileChannel open =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            return open.map(FileChannel.MapMode.READ_WRITE, 0, (long) streams * Long.BYTES)
                    .order(ByteOrder.nativeOrder())
                    .asLongBuffer();
        }
    }

    public static void main(String[] arguments) throws IOException {
        LongBuffer counts = counts(Path.of(arguments[0]), arguments.length - 2);
        avutil.av_log_set_level(avutil.AV_LOG_FATAL);
        avformat.avformat_network_init();
        AVBufferRef device = new AVBufferRef(null);
        if (!arguments[1].equals("software")) {
            check(
                    avutil.av_hwdevice_ctx_create(
                            device, avutil.av_hwdevice_find_type_by_name(arguments[1]), (String) null, null, 0),
                    "opening the device");
        }
        for (int i = 0; i < counts.limit(); i++) {
            int stream = i;
            new Thread(() -> decode(arguments[stream + 2], device, () -> counts.put(stream, counts.get(stream) + 1)))
                    .start();
        }
    }

    private static void decode(String url, AVBufferRef device, Runnable onPicture) {
        AVFormatContext input = new AVFormatContext(null);
        AVDictionary options = new AVDictionary(null);
        avutil.av_dict_set(options, "rtsp_transport", "tcp", 0);
        check(avformat.avformat_open_input(input, url, null, options), "opening a camera");
        AVCodec h264 = avcodec.avcodec_find_decoder(avcodec.AV_CODEC_ID_H264);
        AVCodecContext decoder = avcodec.avcodec_alloc_context3(h264).thread_count(1);
        if (!device.isNull()) {
            decoder.hw_device_ctx(avutil.av_buffer_ref(device));
        }
        check(avcodec.avcodec_open2(decoder, h264, (AVDictionary) null), "opening a decoder");
        AVPacket packet = avcodec.av_packet_alloc();
        AVFrame picture = avutil.av_frame_alloc();
        while (avformat.av_read_frame(input, packet) >= 0) {
            // Until the first key frame, this fails.
            avcodec.avcodec_send_packet(decoder, packet);
            avcodec.av_packet_unref(packet);
            while (avcodec.avcodec_receive_frame(decoder, picture) >= 0) {
                onPicture.run();
            }
        }
    }

    private static void check(int result, String doing) {
        if (result < 0) {
            System.err.println(doing + " failed with FFmpeg's error " + result);
            Runtime.getRuntime().halt(1);
        }
    }
}
