package dev.camwall.client.camera.probe;

import dev.camwall.media.picture.Still;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.PolygonRaster;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Paints masks on a still that no renderer has drawn. All are solid, also the pixelated ones. */
final class StillMasks {
    static final byte GREY = (byte) 128;

    private final ByteBuffer rgb;
    private final PolygonRaster raster;
    private final byte[] greyRow;

    /** The margin, in pixels, covers what scaling has spread beyond a mask's edge. */
    StillMasks(Still still, int margin) {
        rgb = still.rgb();
        raster = new PolygonRaster(still.width(), still.height(), margin);
        greyRow = new byte[still.width() * Still.PIXEL_BYTES];
        Arrays.fill(greyRow, GREY);
    }

    void paint(Mask mask) {
        raster.cover(mask.corners(), this::fill);
    }

    private void fill(int y, int start, int end) {
        rgb.put((y * raster.columns() + start) * Still.PIXEL_BYTES, greyRow, 0, (end - start) * Still.PIXEL_BYTES);
    }
}
