package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;

import dev.camwall.media.picture.ShrinkStep;
import java.util.ArrayList;
import java.util.List;

/** Shrinks a picture as far as {@link ShrinkStep}s lead, and leaves the rest to swscale. One thread at a time calls. */
final class StepShrinker implements AutoCloseable {
    private final List<PlanarBuffer> results = new ArrayList<>();

    /** Points the view at the smaller picture, if it has made one. That is valid until the next call. */
    void shrink(ImageView picture, int wantedWidth, int wantedHeight) {
        for (int done = 0; picture.format() == AV_PIX_FMT_YUV420P; done++) {
            ShrinkStep step = ShrinkStep.towards(picture.width(), picture.height(), wantedWidth, wantedHeight);
            Libyuv libyuv = step == null ? null : Libyuv.installed();
            if (step == null || libyuv == null) {
                return;
            }
            if (done == results.size()) {
                results.add(new PlanarBuffer());
            }
            ImageView smaller = results.get(done).sized(step.of(picture.width()), step.of(picture.height()));
            for (int plane = 0; plane < 3; plane++) {
                int halvings = plane == 0 ? 0 : 1;
                libyuv.scale(
                        picture.address(plane),
                        picture.stride(plane),
                        picture.width() >> halvings,
                        picture.height() >> halvings,
                        smaller.address(plane),
                        smaller.stride(plane),
                        smaller.width() >> halvings,
                        smaller.height() >> halvings);
            }
            picture.pointAt(smaller);
        }
    }

    @Override
    public void close() {
        results.forEach(PlanarBuffer::close);
    }
}
