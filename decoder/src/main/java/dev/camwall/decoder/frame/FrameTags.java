package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_BOTTOM;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_BOTTOMLEFT;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_CENTER;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_TOP;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_TOPLEFT;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_MPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT2020_CL;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT2020_NCL;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT470BG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE170M;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_ARIB_STD_B67;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_SMPTE2084;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_PAL;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_RGB;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_GRAY8;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.Codec;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import org.bytedeco.ffmpeg.avutil.AVRational;

/** Reads what a decoded frame says of itself, and fills in what it leaves out. */
final class FrameTags {
    private static final int LEAST_INTERLACED_ROWS = 4;

    private FrameTags() {}

    static Picture of(AVFrame frame, int format, Codec codec) {
        AVPixFmtDescriptor layout = av_pix_fmt_desc_get(format);
        AVRational pixel = frame.sample_aspect_ratio();
        Picture.Scan scan = scan(frame, codec);
        int height = scan == Picture.Scan.SEPARATE_FIELDS ? 2 * frame.height() : frame.height();
        double pixelAspect = pixel.num() > 0 && pixel.den() > 0
                ? (double) pixel.num() / pixel.den()
                : RecorderSizes.pixelAspect(frame.width(), height);
        boolean rgb = (layout.flags() & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) != 0;
        return new Picture(
                frame.width(),
                height,
                pixelAspect,
                rgb
                        ? ColorSpace.RGB
                        : new ColorSpace(matrix(frame, height), isFullRange(frame), transfer(frame), siting(frame)),
                layout.comp(0).depth() > Byte.SIZE,
                scan);
    }

    /** FFmpeg also flags a PNG whose pixels are only stored out of order. */
    private static Picture.Scan scan(AVFrame frame, Codec codec) {
        if ((frame.flags() & AVFrame.AV_FRAME_FLAG_INTERLACED) == 0
                || codec == Codec.PNG
                || frame.height() < LEAST_INTERLACED_ROWS) {
            return Picture.Scan.PROGRESSIVE;
        }
        return codec == Codec.H265 ? Picture.Scan.SEPARATE_FIELDS : Picture.Scan.INTERLACED;
    }

    private static ColorSpace.Matrix matrix(AVFrame frame, int height) {
        return switch (frame.colorspace()) {
            case AVCOL_SPC_BT709 -> ColorSpace.Matrix.BT709;
            case AVCOL_SPC_BT470BG, AVCOL_SPC_SMPTE170M -> ColorSpace.Matrix.BT601;
            case AVCOL_SPC_BT2020_NCL, AVCOL_SPC_BT2020_CL -> ColorSpace.Matrix.BT2020;
            default ->
                transfer(frame) == ColorSpace.Transfer.SDR
                        ? ColorSpace.Matrix.usualFor(frame.width(), height)
                        : ColorSpace.Matrix.BT2020;
        };
    }

    /** FFmpeg leaves a grey JPEG or PNG untagged. */
    private static boolean isFullRange(AVFrame frame) {
        return frame.color_range() == AVCOL_RANGE_JPEG
                || (frame.format() == AV_PIX_FMT_GRAY8 && frame.color_range() != AVCOL_RANGE_MPEG);
    }

    private static ColorSpace.Transfer transfer(AVFrame frame) {
        return switch (frame.color_trc()) {
            case AVCOL_TRC_SMPTE2084 -> ColorSpace.Transfer.PQ;
            case AVCOL_TRC_ARIB_STD_B67 -> ColorSpace.Transfer.HLG;
            default -> ColorSpace.Transfer.SDR;
        };
    }

    private static ColorSpace.Siting siting(AVFrame frame) {
        return switch (frame.chroma_location()) {
            case AVCHROMA_LOC_CENTER -> ColorSpace.Siting.CENTRE;
            case AVCHROMA_LOC_TOPLEFT -> ColorSpace.Siting.TOP_LEFT;
            case AVCHROMA_LOC_TOP -> ColorSpace.Siting.TOP;
            case AVCHROMA_LOC_BOTTOMLEFT -> ColorSpace.Siting.BOTTOM_LEFT;
            case AVCHROMA_LOC_BOTTOM -> ColorSpace.Siting.BOTTOM;
            default -> ColorSpace.Siting.LEFT;
        };
    }
}
