package dev.camwall.renderer.handover;

import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * The native buffers that workers fill for one screen. Any thread.
 *
 * <p>A tile holds at most three: one being filled, one waiting and one being uploaded or shown. The buffer that came back last
 * goes out first, as it is still in the processor's cache.
 */
public final class BufferPool implements AutoCloseable {
    private static final int ROW_ALIGNMENT = 64;
    private static final int MAX_IDLE_BUFFERS = 32;
    private static final long MAX_IDLE_BYTES = 96L << 20;

    /** A buffer that lay idle while this many others came back is of a size, or a surplus, that is no longer needed. */
    private static final int MAX_IDLE_RETURNS = 2000;

    private final List<Buffer> idle = new ArrayList<>();
    private final IdentityHashMap<Pixels, SharedMemory> sharedMemory = new IdentityHashMap<>();
    private boolean sharing;
    private long idleBytes;
    private long returns;
    private boolean closed;

    /** A lease. Running it gives it back. */
    public final class Buffer implements Runnable {
        private final Pixels pixels;
        private final long address;
        private final long bytes;
        private final boolean forServer;
        private long returnNumber;

        private Buffer(PixelFormat format, int width, int height, boolean forServer) {
            this.forServer = forServer;
            // SIMD code may write a little past the last row.
            long total = ROW_ALIGNMENT;
            for (int plane = 0; plane < format.planeCount(); plane++) {
                total += (long) stride(format, plane, width) * format.planeHeight(plane, height);
            }
            bytes = total;
            SharedMemory shared = forServer && !SharedMemory.isScarce() ? SharedMemory.allocate(bytes) : null;
            address = shared != null ? shared.address() : MemoryUtil.nmemAlignedAllocChecked(ROW_ALIGNMENT, bytes);
            List<Pixels.Plane> planes = new ArrayList<>();
            long next = address;
            for (int plane = 0; plane < format.planeCount(); plane++) {
                planes.add(new Pixels.Plane(next, stride(format, plane, width)));
                next += (long) stride(format, plane, width) * format.planeHeight(plane, height);
            }
            pixels = new Pixels(Pixels.Memory.HOST, format, width, height, planes);
            if (shared != null) {
                sharedMemory.put(pixels, shared);
            }
        }

        private void free() {
            SharedMemory shared = sharedMemory.remove(pixels);
            if (shared != null) {
                shared.free();
            } else {
                MemoryUtil.nmemAlignedFree(address);
            }
        }

        public Pixels pixels() {
            return pixels;
        }

        @Override
        public void run() {
            giveBack(this);
        }
    }

    /** Whether a display server reads the RGB32 pictures that are shown as they are. */
    public synchronized void share(boolean on) {
        sharing = on;
    }

    /** Null unless these are the pixels of such a buffer. */
    public synchronized @Nullable SharedMemory memoryOf(Pixels pixels) {
        return sharedMemory.get(pixels);
    }

    /**
     * Every client of a display server can read what that server has mapped, so a picture that has yet to be masked never
     * gets such a buffer.
     */
    public synchronized Buffer lease(PixelFormat format, int width, int height, boolean shownAsItIs) {
        boolean forServer = sharing && shownAsItIs && format == PixelFormat.RGB32;
        for (int i = idle.size() - 1; i >= 0; i--) {
            Pixels pixels = idle.get(i).pixels;
            if (idle.get(i).forServer == forServer
                    && pixels.format() == format
                    && pixels.width() == width
                    && pixels.height() == height) {
                return removeIdle(i);
            }
        }
        return new Buffer(format, width, height, forServer);
    }

    private synchronized void giveBack(Buffer buffer) {
        buffer.returnNumber = ++returns;
        idle.add(buffer);
        idleBytes += buffer.bytes;
        trim();
    }

    private void trim() {
        while (!idle.isEmpty() && (closed || isOverfull() || returns - idle.get(0).returnNumber >= MAX_IDLE_RETURNS)) {
            removeIdle(0).free();
        }
    }

    private boolean isOverfull() {
        return idle.size() > MAX_IDLE_BUFFERS || idleBytes > MAX_IDLE_BYTES;
    }

    private Buffer removeIdle(int index) {
        Buffer buffer = idle.remove(index);
        idleBytes -= buffer.bytes;
        return buffer;
    }

    private static int stride(PixelFormat format, int plane, int width) {
        return (format.rowBytes(plane, width) + ROW_ALIGNMENT - 1) & -ROW_ALIGNMENT;
    }

    /** A buffer that is still on lease is freed when it comes back. */
    @Override
    public synchronized void close() {
        closed = true;
        trim();
    }
}
