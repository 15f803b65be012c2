package dev.camwall.decoder.frame;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_GRAY8;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;

/** Makes small grey copies of frames, by which pictures of any format can be compared. One thread at a time calls. */
public final class Thumbnails implements AutoCloseable {
    private static final int WIDTH = 128;
    private static final int HEIGHT = 72;

    private final Scaler scaler = new Scaler();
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
        frame.showTo(source, host, 1);
        scaler.scale(source, destination, frame.picture().color());
        byte[] levels = new byte[WIDTH * HEIGHT];
        grey.get(levels);
        return levels;
    }

    @Override
    public void close() {
        scaler.close();
        host.close();
        source.close();
        destination.close();
        Ffmpeg.free(grey);
    }
}
