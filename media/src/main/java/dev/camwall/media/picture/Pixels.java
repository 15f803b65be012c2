package dev.camwall.media.picture;

import java.util.List;

/** Where a frame's pixels are. */
public record Pixels(Memory memory, PixelFormat format, int width, int height, List<Plane> planes) {
    /** The address space of the planes. */
    public enum Memory {
        HOST,
        CUDA
    }

    /** The top row's address, and the bytes from one row to the next. */
    public record Plane(long address, int strideBytes) {}

    public Pixels {
        planes = List.copyOf(planes);
    }
}
