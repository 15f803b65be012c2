package dev.camwall.decoder.ffmpeg;

import dev.camwall.media.stream.Codec;
import java.util.Arrays;
import java.util.Optional;
import org.bytedeco.ffmpeg.global.avcodec;

/** FFmpeg's numbers for our codecs. */
public final class CodecIds {
    private CodecIds() {}

    public static int of(Codec codec) {
        return switch (codec) {
            case H264 -> avcodec.AV_CODEC_ID_H264;
            case H265 -> avcodec.AV_CODEC_ID_HEVC;
            case MJPEG -> avcodec.AV_CODEC_ID_MJPEG;
            case AV1 -> avcodec.AV_CODEC_ID_AV1;
            case VP8 -> avcodec.AV_CODEC_ID_VP8;
            case VP9 -> avcodec.AV_CODEC_ID_VP9;
            case MPEG2 -> avcodec.AV_CODEC_ID_MPEG2VIDEO;
            case MPEG4 -> avcodec.AV_CODEC_ID_MPEG4;
            case PNG -> avcodec.AV_CODEC_ID_PNG;
            case RAW -> avcodec.AV_CODEC_ID_RAWVIDEO;
            case PCMU -> avcodec.AV_CODEC_ID_PCM_MULAW;
            case PCMA -> avcodec.AV_CODEC_ID_PCM_ALAW;
            case AAC -> avcodec.AV_CODEC_ID_AAC;
            case OPUS -> avcodec.AV_CODEC_ID_OPUS;
        };
    }

    /** Raw video is not taken from a container. */
    public static Optional<Codec> codec(int id) {
        return Arrays.stream(Codec.values())
                .filter(codec -> codec != Codec.RAW && of(codec) == id)
                .findFirst();
    }
}
