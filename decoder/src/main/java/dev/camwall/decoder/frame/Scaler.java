package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_RGB;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_AREA;
import static org.bytedeco.ffmpeg.global.swscale.SWS_CS_BT2020;
import static org.bytedeco.ffmpeg.global.swscale.SWS_CS_ITU601;
import static org.bytedeco.ffmpeg.global.swscale.SWS_CS_ITU709;
import static org.bytedeco.ffmpeg.global.swscale.SWS_FULL_CHR_H_INP;
import static org.bytedeco.ffmpeg.global.swscale.SWS_FULL_CHR_H_INT;
import static org.bytedeco.ffmpeg.global.swscale.sws_alloc_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCoefficients;
import static org.bytedeco.ffmpeg.global.swscale.sws_init_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;
import static org.bytedeco.ffmpeg.global.swscale.sws_setColorspaceDetails;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.ColorSpace;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** One swscale pass, set up again only when its sizes, formats or colours change. */
final class Scaler implements AutoCloseable {
    /** Contrast and saturation are 16.16 fixed point. */
    private static final int UNCHANGED = 1 << 16;
    /** swscale places chroma in these parts of a luma sample. */
    private static final int SUBSAMPLES = 256;

    private record Job(
            int fromWidth,
            int fromHeight,
            int from,
            int toWidth,
            int toHeight,
            int to,
            ColorSpace color,
            ColorSpace.Siting toSiting) {}

    private @Nullable Job job;
    private @Nullable SwsContext context;

    /** A YUV result keeps the source's matrix, range and siting. */
    void scale(ImageView from, ImageView to, ColorSpace color) {
        scale(from, to, color, color.siting());
    }

    void scale(ImageView from, ImageView to, ColorSpace color, ColorSpace.Siting toSiting) {
        Job wanted = new Job(
                from.width(), from.height(), from.format(), to.width(), to.height(), to.format(), color, toSiting);
        if (context == null || !wanted.equals(job)) {
            close();
            context = Ffmpeg.check(sws_alloc_context(), "allocating the scaler");
            setUp(context, wanted);
            job = wanted;
        }
        Ffmpeg.check(
                sws_scale(context, from.planes(), from.strides(), 0, from.height(), to.planes(), to.strides()),
                "scaling");
    }

    private static void setUp(SwsContext context, Job job) {
        AVPixFmtDescriptor from = av_pix_fmt_desc_get(job.from);
        AVPixFmtDescriptor to = av_pix_fmt_desc_get(job.to);
        boolean rgb = job.color.isRgb();
        // The quick way from ten bits to RGB is by eight, and the two roundings add up to more than four steps.
        boolean exact = rgb || (from.comp(0).depth() > Byte.SIZE && (to.flags() & AV_PIX_FMT_FLAG_RGB) != 0);
        // An area average shrinks without moire, and swscale enlarges with it as with a bilinear filter. RGB is scaled
        // by way of YUV, whose chroma would otherwise be halved.
        context.flags(SWS_AREA | (exact ? SWS_FULL_CHR_H_INP | SWS_FULL_CHR_H_INT | SWS_ACCURATE_RND : 0))
                .src_w(job.fromWidth)
                .src_h(job.fromHeight)
                .src_format(job.from)
                .dst_w(job.toWidth)
                .dst_h(job.toHeight)
                .dst_format(job.to)
                .src_h_chr_pos(place(job.color.siting().x(), from.log2_chroma_w()))
                .src_v_chr_pos(place(job.color.siting().y(), from.log2_chroma_h()))
                .dst_h_chr_pos(place(job.toSiting.x(), to.log2_chroma_w()))
                .dst_v_chr_pos(place(job.toSiting.y(), to.log2_chroma_h()));
        Ffmpeg.check(sws_init_context(context, null, null), "setting up the scaler");
        if (!rgb) {
            IntPointer matrix = sws_getCoefficients(
                    switch (job.color.matrix()) {
                        case BT601 -> SWS_CS_ITU601;
                        case BT709, NONE -> SWS_CS_ITU709;
                        case BT2020 -> SWS_CS_BT2020;
                    });
            int range = job.color.fullRange() ? 1 : 0;
            sws_setColorspaceDetails(context, matrix, range, matrix, range, 0, UNCHANGED, UNCHANGED);
        }
    }

    private static int place(double siting, int halvings) {
        return (int) (siting * SUBSAMPLES * ((1 << halvings) - 1));
    }

    @Override
    public void close() {
        sws_freeContext(context);
        context = null;
        job = null;
    }
}
