package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.media.picture.Picture;
import org.bytedeco.ffmpeg.avfilter.AVBufferSrcParameters;
import org.bytedeco.ffmpeg.avfilter.AVFilter;
import org.bytedeco.ffmpeg.avfilter.AVFilterContext;
import org.bytedeco.ffmpeg.avfilter.AVFilterGraph;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avfilter;

/**
 * Shrinks one decoder's surfaces on the GPU, by halves. Even a bilinear scaler halves without moire, and a tile that is
 * resized seldom needs another number of halvings. One thread at a time calls.
 */
final class VaapiShrinker implements AutoCloseable {
    private static final int MOST_HALVINGS = 3;
    /** Drivers refuse very small surfaces. */
    private static final int LEAST_SIDE = 64;
    /** The CPU shrinks the rest of the way, and a step of less than this would blur. */
    private static final double LEAST_LAST_STEP = 1.4;

    private final AVFilterGraph graph = Ffmpeg.check(avfilter.avfilter_graph_alloc(), "allocating a filter graph");
    private final AVFrame passing = Ffmpeg.check(av_frame_alloc(), "allocating a frame");
    private final AVFilterContext source;
    private final AVFilterContext sink;
    private final long pool;
    private final int width;
    private final int height;
    private final int halvings;

    /** Borrows the surface, for its pool and size. */
    VaapiShrinker(AVFrame surface, int halvings) {
        this.halvings = halvings;
        pool = poolOf(surface);
        width = surface.width();
        height = surface.height();
        try {
            graph.nb_threads(1);
            source = sourceLike(surface);
            AVFilterContext last = source;
            for (int step = 1; step <= halvings; step++) {
                last = append(last, "scale_vaapi", "w=" + halved(width, step) + ":h=" + halved(height, step));
            }
            sink = append(last, "buffersink", "");
            Ffmpeg.check(avfilter.avfilter_graph_config(graph, null), "setting up video processing");
        } catch (FfmpegException failed) {
            close();
            throw failed;
        }
    }

    /** For a picture of which each side may be shorter by so many times. */
    static int halvings(Picture picture, double shrinking) {
        for (int count = MOST_HALVINGS; count > 0; count--) {
            int times = 1 << count;
            if (shrinking >= times * LEAST_LAST_STEP
                    && Math.min(picture.width(), picture.height()) >= times * LEAST_SIDE) {
                return count;
            }
        }
        return 0;
    }

    /** Even, for whole samples of chroma. */
    private static int halved(int side, int times) {
        return Math.floorDiv(-side, 2 << times) * -2;
    }

    private AVFilterContext sourceLike(AVFrame surface) {
        AVFilterContext buffer = allocate("buffer");
        AVBufferSrcParameters like = Ffmpeg.check(avfilter.av_buffersrc_parameters_alloc(), "allocating memory");
        like.format(surface.format()).width(width).height(height).hw_frames_ctx(surface.hw_frames_ctx());
        like.color_space(AVCOL_SPC_BT709).color_range(AVCOL_RANGE_JPEG);
        int result = avfilter.av_buffersrc_parameters_set(buffer, like);
        Ffmpeg.free(like);
        Ffmpeg.check(result, "describing the surfaces");
        Ffmpeg.check(avfilter.avfilter_init_str(buffer, "time_base=1"), "describing the surfaces");
        return buffer;
    }

    private AVFilterContext append(AVFilterContext last, String name, String options) {
        AVFilterContext next = allocate(name);
        Ffmpeg.check(avfilter.avfilter_init_str(next, options), "setting up " + name);
        Ffmpeg.check(avfilter.avfilter_link(last, 0, next, 0), "setting up " + name);
        return next;
    }

    private AVFilterContext allocate(String name) {
        AVFilter filter = Ffmpeg.check(avfilter.avfilter_get_by_name(name), "finding " + name);
        return Ffmpeg.check(avfilter.avfilter_graph_alloc_filter(graph, filter, name), "allocating " + name);
    }

    /** The graph holds the pool, so no other can come to have its address. */
    boolean sharesPoolWith(AVFrame surface) {
        return poolOf(surface) == pool;
    }

    boolean suits(AVFrame surface, int wanted) {
        return wanted == halvings && sharesPoolWith(surface) && surface.width() == width && surface.height() == height;
    }

    private static long poolOf(AVFrame surface) {
        return surface.hw_frames_ctx().data().address();
    }

    /** Borrows the surface. The result is valid until the next call. */
    AVFrame shrink(AVFrame surface) {
        av_frame_unref(passing);
        Ffmpeg.check(av_frame_ref(passing, surface), "shrinking on the GPU");
        // Every frame gets the test picture's tags, so that none leads the driver to convert or clip its samples.
        passing.colorspace(AVCOL_SPC_BT709).color_range(AVCOL_RANGE_JPEG);
        passing.color_primaries(AVCOL_PRI_BT709).color_trc(AVCOL_TRC_BT709);
        // A whole copy keeps what is to be cropped at the top and left, and the two must show the same.
        passing.crop_left(0).crop_top(0);
        Ffmpeg.check(avfilter.av_buffersrc_add_frame(source, passing), "shrinking on the GPU");
        Ffmpeg.check(avfilter.av_buffersink_get_frame(sink, passing), "shrinking on the GPU");
        return passing;
    }

    @Override
    public void close() {
        av_frame_free(passing);
        avfilter.avfilter_graph_free(graph);
    }
}
