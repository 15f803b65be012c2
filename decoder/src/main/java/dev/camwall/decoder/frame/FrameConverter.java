package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import org.jspecify.annotations.Nullable;

/** Hands one feed's frames to one target, with the least work that the target allows. One thread at a time calls. */
public final class FrameConverter implements AutoCloseable {
    private final FrameTarget target;
    private final Scaler resizer = new Scaler();
    private final Scaler colorer = new Scaler();
    private final ImageView source = new ImageView();
    private final ImageView destination = new ImageView();
    private final StepShrinker steps = new StepShrinker();
    private final PlanarBuffer resized = new PlanarBuffer();
    private final HostCopy host;
    private @Nullable Frame lease;

    public FrameConverter(FrameTarget target) {
        this(target, new HostCopy());
    }

    /** Takes ownership of the copy. */
    FrameConverter(FrameTarget target, HostCopy host) {
        this.target = target;
        this.host = host;
    }

    boolean serves(FrameTarget other) {
        return target.equals(other);
    }

    /** Borrows the frame. */
    public void deliver(DecodedFrame frame) {
        finish(frame, begin(frame));
    }

    /**
     * Hands the frame over if that takes no copy, and otherwise leases the buffer for {@link #finish}.
     *
     * @return by how many times each side of the picture may be shorter before this target would lose by it
     */
    double begin(DecodedFrame frame) {
        Frame shared = frame.shareWith(target);
        if (shared == null && frame.isOnGpu()) {
            if (target.declines()) {
                return Double.POSITIVE_INFINITY;
            }
            shared = host.exportFor(target, frame);
        }
        if (shared != null) {
            target.commit(shared);
            return Double.POSITIVE_INFINITY;
        }
        Picture picture = frame.picture();
        lease = target.acquire(picture, frame.stamp());
        if (lease == null) {
            return Double.POSITIVE_INFINITY;
        }
        if (!lease.region().startsAtCorner() || target.isMasked()) {
            return 1;
        }
        return Math.min((double) picture.width() / wholeWidth(lease), (double) picture.height() / wholeHeight(lease));
    }

    /** A part is cut at whole samples, and would move if they were larger. A shader's filters use up a mask's margin. */
    private boolean mayShrinkInSteps(Frame leased) {
        return leased.region().startsAtCorner()
                && (!target.isMasked() || leased.pixels().format() == PixelFormat.RGB32);
    }

    /** Of the whole picture, at the scale of the part that is wanted. */
    private static int wholeWidth(Frame leased) {
        return (int) Math.round(leased.pixels().width() / leased.region().width());
    }

    private static int wholeHeight(Frame leased) {
        return (int) Math.round(leased.pixels().height() / leased.region().height());
    }

    /** {@code shrinking} is no more than {@link #begin} has returned. */
    void finish(DecodedFrame frame, double shrinking) {
        try (Frame leased = lease) {
            lease = null;
            if (leased != null) {
                frame.showTo(source, host, shrinking);
                if (mayShrinkInSteps(leased)) {
                    steps.shrink(source, wholeWidth(leased), wholeHeight(leased));
                }
                source.narrowTo(leased.region());
                fill(leased.pixels(), leased.picture());
                leased.retain();
                target.commit(leased);
            }
        }
    }

    /** In the place of {@link #finish}. */
    void dropLease() {
        if (lease != null) {
            lease.close();
            lease = null;
        }
    }

    private void fill(Pixels pixels, Picture picture) {
        ColorSpace color = picture.color();
        destination.pointAt(pixels);
        if (pixels.format() != PixelFormat.RGB32 || color.isRgb() || picture.deep()) {
            resizer.scale(source, destination, color);
            return;
        }
        // swscale has a much faster converter for planar 4:2:0 of unchanged size, so two steps cost less than one.
        if (source.format() == AV_PIX_FMT_YUV420P && source.hasSizeOf(destination)) {
            colorer.scale(source, destination, color);
        } else {
            // That converter gives each chroma sample to four pixels, so it belongs in their centre.
            ImageView between = resized.sized(pixels.width(), pixels.height());
            resizer.scale(source, between, color, ColorSpace.Siting.CENTRE);
            colorer.scale(between, destination, color);
        }
    }

    @Override
    public void close() {
        resizer.close();
        colorer.close();
        source.close();
        destination.close();
        steps.close();
        resized.close();
        host.close();
    }
}
