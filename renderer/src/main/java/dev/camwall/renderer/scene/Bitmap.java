package dev.camwall.renderer.scene;

import dev.camwall.renderer.geometry.Size;
import java.nio.IntBuffer;

/** A still picture for a panel. It never changes, and is equal only to itself. */
public final class Bitmap {
    private final Size size;
    private final int[] argb;

    /** Takes ownership of the pixels, which are row by row from the top. */
    public Bitmap(Size size, int[] argb) {
        this.size = size;
        this.argb = argb;
    }

    public Size size() {
        return size;
    }

    public void copyTo(IntBuffer pixels) {
        pixels.put(0, argb);
    }
}
