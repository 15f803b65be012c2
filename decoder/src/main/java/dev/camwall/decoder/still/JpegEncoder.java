package dev.camwall.decoder.still;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_MJPEG;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.Still;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.ffmpeg.swscale.SwsContext;

/** Makes small JPEG files, for previews. Keep it off the network and render threads. */
public final class JpegEncoder {
    private static final int QUANTISER = 5;

    private JpegEncoder() {}

    /** Borrows the picture. */
    public static byte[] encode(Still still, int mostWidth) {
        int width = Math.max(2, Math.min(mostWidth, still.width()) & ~1);
        int height = Math.max(2, (int) ((long) still.height() * width / still.width()) & ~1);
        AVFrame whole = StillCodec.frameOf(still);
        AVFrame small = av_frame_alloc();
        SwsContext scaler = swscale.sws_alloc_context();
        try {
            small.format(AV_PIX_FMT_YUV420P)
                    .width(width)
                    .height(height)
                    .color_range(avutil.AVCOL_RANGE_JPEG)
                    .colorspace(avutil.AVCOL_SPC_BT470BG);
            scaler.flags(swscale.SWS_AREA).threads(1);
            Ffmpeg.check(swscale.sws_scale_frame(scaler, small, whole), "shrinking a picture");
            return StillCodec.encode(
                    AV_CODEC_ID_MJPEG,
                    small,
                    context -> context.color_range(avutil.AVCOL_RANGE_JPEG)
                            .qmin(QUANTISER)
                            .qmax(QUANTISER));
        } finally {
            swscale.sws_freeContext(scaler);
            av_frame_free(small);
            av_frame_free(whole);
        }
    }
}
