package dev.camwall.decoder.frame;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Still;
import java.nio.ByteBuffer;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;

/** Shrinks a decoded frame with no renderer, and so with no mask, effect or tone mapping. */
public final class SmallStill {
    /** swscale writes whole vectors, so rows are a multiple of their length. */
    public static final int WIDTH = 480;

    private static final int SPARE_BYTES = 64;

    private SmallStill() {}

    /** Borrows the frame. The caller closes the picture. */
    public static Still of(DecodedFrame frame) {
        Picture picture = frame.picture();
        int height = (int) Math.max(2, Math.min(4 * WIDTH, Math.round(WIDTH / picture.aspect())));
        int stride = WIDTH * Still.PIXEL_BYTES;
        ByteBuffer rgb = ByteBuffer.allocateDirect(height * stride + SPARE_BYTES);
        List<Pixels.Plane> plane = List.of(new Pixels.Plane(new BytePointer(rgb).address(), stride));
        try (ImageView from = new ImageView();
                ImageView to = new ImageView();
                HostCopy host = new HostCopy();
                Scaler scaler = new Scaler()) {
            frame.showTo(from, host, 1);
            to.pointAt(new Pixels(Pixels.Memory.HOST, PixelFormat.RGB24, WIDTH, height, plane));
            scaler.scale(from, to, picture.color());
        }
        return new Still(WIDTH, height, rgb.limit(height * stride), () -> {});
    }
}
