package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.swscale.SWS_AREA;
import static org.bytedeco.ffmpeg.global.swscale.SWS_CS_BT2020;
import static org.bytedeco.ffmpeg.global.swscale.SWS_CS_ITU601;
import static org.bytedeco.ffmpeg.global.swscale.SWS_CS_ITU709;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCoefficients;
import static org.bytedeco.ffmpeg.global.swscale.sws_getContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;
import static org.bytedeco.ffmpeg.global.swscale.sws_setColorspaceDetails;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.ColorSpace;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** One swscale pass, set up again only when its sizes, formats or colours change. */
final class Scaler implements AutoCloseable {
    /** Contrast and saturation are 16.16 fixed point. */
    private static final int UNCHANGED = 1 << 16;

    private record Job(int fromWidth, int fromHeight, int from, int toWidth, int toHeight, int to, ColorSpace color) {}

    private @Nullable Job job;
    private @Nullable SwsContext context;

    /** A YUV result keeps the source's matrix and range. */
    void scale(Image from, Image to, ColorSpace color) {
        Job wanted = new Job(from.width(), from.height(), from.format(), to.width(), to.height(), to.format(), color);
        if (!wanted.equals(job)) {
            close();
            context = create(wanted);
            job = wanted;
        }
        Ffmpeg.check(
                sws_scale(context, from.planes(), from.strides(), 0, from.height(), to.planes(), to.strides()),
                "scaling");
    }

    private static SwsContext create(Job job) {
        // An area average shrinks without moire, and swscale enlarges with it as with a bilinear filter.
        SwsContext created = Ffmpeg.check(
                sws_getContext(
                        job.fromWidth,
                        job.fromHeight,
                        job.from,
                        job.toWidth,
                        job.toHeight,
                        job.to,
                        SWS_AREA,
                        null,
                        null,
                        (DoublePointer) null),
                "setting up the scaler");
        IntPointer matrix = sws_getCoefficients(
                switch (job.color.matrix()) {
                    case BT601 -> SWS_CS_ITU601;
                    case BT709 -> SWS_CS_ITU709;
                    case BT2020 -> SWS_CS_BT2020;
                });
        int range = job.color.fullRange() ? 1 : 0;
        sws_setColorspaceDetails(created, matrix, range, matrix, range, 0, UNCHANGED, UNCHANGED);
        return created;
    }

    @Override
    public void close() {
        sws_freeContext(context);
        context = null;
        job = null;
    }
}
