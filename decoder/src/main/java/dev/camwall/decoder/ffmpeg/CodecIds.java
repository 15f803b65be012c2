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
            case H263 -> avcodec.AV_CODEC_ID_H263;
            case PNG -> avcodec.AV_CODEC_ID_PNG;
            case RAW -> avcodec.AV_CODEC_ID_RAWVIDEO;
            case MP2T, MP2P -> throw new IllegalArgumentException(codec + " is a container");
            case PCMU -> avcodec.AV_CODEC_ID_PCM_MULAW;
            case PCMA -> avcodec.AV_CODEC_ID_PCM_ALAW;
            case AAC -> avcodec.AV_CODEC_ID_AAC;
            case OPUS -> avcodec.AV_CODEC_ID_OPUS;
            case AAC_LATM -> avcodec.AV_CODEC_ID_AAC_LATM;
            case G722 -> avcodec.AV_CODEC_ID_ADPCM_G722;
            case G723 -> avcodec.AV_CODEC_ID_G723_1;
            case G726 -> avcodec.AV_CODEC_ID_ADPCM_G726LE;
            case G726_AAL2 -> avcodec.AV_CODEC_ID_ADPCM_G726;
            case L8 -> avcodec.AV_CODEC_ID_PCM_U8;
            case L16 -> avcodec.AV_CODEC_ID_PCM_S16BE;
            case L24 -> avcodec.AV_CODEC_ID_PCM_S24BE;
            case MPA -> avcodec.AV_CODEC_ID_MP3;
            case AC3 -> avcodec.AV_CODEC_ID_AC3;
            case AMR -> avcodec.AV_CODEC_ID_AMR_NB;
            case AMR_WB -> avcodec.AV_CODEC_ID_AMR_WB;
            case GSM -> avcodec.AV_CODEC_ID_GSM;
            case SPEEX -> avcodec.AV_CODEC_ID_SPEEX;
        };
    }

    /** Raw video is not taken from a container. */
    public static Optional<Codec> codec(int id) {
        return Arrays.stream(Codec.values())
                .filter(codec -> codec != Codec.RAW && !codec.isContainer() && of(codec) == id)
                .findFirst();
    }
}
