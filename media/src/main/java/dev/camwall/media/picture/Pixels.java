package dev.camwall.media.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a frame's pixels are. */
public record Pixels(Memory memory, PixelFormat format, int width, int height, List<Plane> planes) {
    /** The address space of the planes. */
    public enum Memory {
        HOST,
        CUDA,
        /** Each plane is in a {@link DmaBuf}, and its address is an offset in that. */
        DMA_BUF
    }

    /** The top row's address, and the bytes from one row to the next. */
    public record Plane(
            long address, int strideBytes, @Nullable DmaBuf dmaBuf) {
        public Plane(long address, int strideBytes) {
            this(address, strideBytes, null);
        }
    }

    public Pixels {
        planes = List.copyOf(planes);
    }
}
