package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_GRAY8;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;

/** Makes small grey copies of frames, by which pictures of any format can be compared. One thread at a time calls. */
public final class Thumbnails implements AutoCloseable {
    public static final int WIDTH = 128;
    public static final int HEIGHT = 72;

    private final Scaler scaler = new Scaler();
    private final Scaler shrunkScaler = new Scaler();
    private final HostCopy host;
    private final ImageView source = new ImageView();
    private final ImageView destination = new ImageView();
    private final BytePointer grey = new BytePointer(Ffmpeg.allocate(WIDTH * (HEIGHT + 1L)));

    public Thumbnails() {
        this(new HostCopy());
    }

    /** Takes ownership of the copy. */
    Thumbnails(HostCopy host) {
        this.host = host;
        List<Pixels.Plane> luma = List.of(new Pixels.Plane(grey.address(), WIDTH));
        destination.pointAt(new Pixels(Pixels.Memory.HOST, PixelFormat.NV12, WIDTH, HEIGHT, luma), AV_PIX_FMT_GRAY8);
    }

    /** Borrows the frame. Each byte is the mean brightness of a block. A frame on the GPU is copied whole. */
    public byte[] of(DecodedFrame frame) {
        byte[] levels = new byte[WIDTH * HEIGHT];
        fill(levels, frame, true);
        return levels;
    }

    /**
     * The same, into an array that is used again.
     *
     * @param exact without it, VAAPI may shrink the frame before the copy, and a copy that the tiles have had serves too
     */
    public void fill(byte[] levels, DecodedFrame frame, boolean exact) {
        Picture picture = frame.picture();
        double shrinking = Math.min((double) picture.width() / WIDTH, (double) picture.height() / HEIGHT);
        frame.showTo(source, host, exact ? 1 : shrinking);
        // The two kinds take turns, and a scaler that changes its size is set up again.
        (source.width() == picture.width() ? scaler : shrunkScaler).scale(source, destination, picture.color());
        grey.get(levels);
    }

    @Override
    public void close() {
        scaler.close();
        shrunkScaler.close();
        host.close();
        source.close();
        destination.close();
        Ffmpeg.free(grey);
    }
}
