package dev.camwall.renderer.handover;

import dev.camwall.media.picture.Stamp;

/** Hears what becomes of one tile's frames. None of these may block. */
public interface TileListener {
    /** A picture has reached the screen for the first time. Render thread. */
    void onPresented(Stamp stamp, long nowNanos);

    /** A newer frame took the place of one that was never shown. Decode worker. */
    void onSuperseded();

    /** The tile needs the last picture again, in another size or format. Render thread. */
    void onPictureWanted();
}
