package dev.camwall.renderer.upload;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.camwall.media.picture.GpuShrinker;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.upload.CudaDriver.Function;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes thumbnails of NVDEC's frames with a kernel that writes straight into the host's memory. It runs in the default
 * stream, as FFmpeg's copies into the frames do. FFmpeg's own scale_cuda skips most samples of a picture that shrinks so
 * much, and is not in its build for Windows. Any thread.
 */
public final class CudaShrinker implements GpuShrinker, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CudaShrinker.class);

    private static final int MAPPED_TO_DEVICE = 2;
    private static final int WITHOUT_TIMING = 2;
    private static final long DEFAULT_STREAM = 0;

    // Offsets in CUlaunchConfig. Each of the two is followed by its other two dimensions.
    private static final int GRID = 0;
    private static final int BLOCK = 12;
    private static final int LAUNCH_CONFIG_BYTES = 56;

    private record Kernel(CudaDriver cuda, int device, long context, long module, long function) {}

    private final int columns;
    private final int rows;
    private final AtomicBoolean loading = new AtomicBoolean();
    private final AtomicBoolean failed = new AtomicBoolean();
    private final Queue<Slot> all = new ConcurrentLinkedQueue<>();

    /** Pinning memory holds up the whole driver, so a slot is used again. */
    private final Queue<Slot> free = new ConcurrentLinkedQueue<>();

    /** Closing takes the write lock for good. */
    private final ReadWriteLock use = new ReentrantReadWriteLock();

    private volatile @Nullable Kernel kernel;

    /** It does not touch the driver before its first picture. */
    public CudaShrinker(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    @Override
    public boolean works() {
        return !failed.get();
    }

    @Override
    public Optional<Job> start(Pixels pixels) {
        if (!use.readLock().tryLock()) {
            return Optional.empty();
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // One stream waits for the driver to compile the kernel, and the others do without.
            if (!loading.getAndSet(true)) {
                kernel = load(pixels, stack);
            }
            Kernel loaded = kernel;
            return loaded == null ? Optional.empty() : Optional.of(launch(loaded, pixels, stack));
        } catch (CudaException refused) {
            switchOff(refused);
            return Optional.empty();
        } finally {
            use.readLock().unlock();
        }
    }

    private static Kernel load(Pixels pixels, MemoryStack stack) throws CudaException {
        CudaDriver cuda = new CudaDriver();
        int device = cuda.deviceOf(pixels);
        long context = cuda.join(device);
        try {
            long module = cuda.make(Function.LOAD_MODULE, memAddress(stack.UTF8(source())), 0);
            long function = cuda.make(Function.GET_FUNCTION, module, memAddress(stack.ASCII("shrink")));
            return new Kernel(cuda, device, context, module, function);
        } catch (CudaException refused) {
            cuda.leave(device);
            throw refused;
        }
    }

    private static String source() {
        try (InputStream ptx = Objects.requireNonNull(CudaShrinker.class.getResourceAsStream("shrink.ptx"))) {
            return new String(ptx.readAllBytes(), StandardCharsets.US_ASCII);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private Job launch(Kernel loaded, Pixels pixels, MemoryStack stack) throws CudaException {
        loaded.cuda.call(Function.SET_CONTEXT, loaded.context, 0, 0, 0);
        Slot slot = free.poll();
        if (slot == null) {
            slot = new Slot(loaded);
            all.add(slot);
        }
        long config = stack.ncalloc(Long.BYTES, 1, LAUNCH_CONFIG_BYTES);
        putLine(config + GRID, rows);
        putLine(config + BLOCK, columns);
        Pixels.Plane luma = pixels.planes().get(0);
        PointerBuffer arguments = stack.mallocPointer(6)
                .put(0, stack.nlong(luma.address()))
                .put(1, stack.nlong(slot.deviceAddress))
                .put(2, stack.nint(luma.strideBytes()))
                .put(3, stack.nint(pixels.width()))
                .put(4, stack.nint(pixels.height()))
                .put(5, stack.nint(pixels.format() == PixelFormat.P010 ? 2 : 1));
        loaded.cuda.call(Function.LAUNCH, config, loaded.function, arguments.address(), 0);
        loaded.cuda.call(Function.RECORD_EVENT, slot.done, DEFAULT_STREAM, 0, 0);
        return slot;
    }

    private static void putLine(long dimensions, int length) {
        memPutInt(dimensions, length);
        memPutInt(dimensions + Integer.BYTES, 1);
        memPutInt(dimensions + 2L * Integer.BYTES, 1);
    }

    private void switchOff(CudaException cause) {
        if (!failed.getAndSet(true)) {
            LOG.warn(
                    "NVDEC's frames are not shrunk on the GPU, so watching for activity copies them whole: {}",
                    cause.getMessage());
        }
    }

    /** If a thread is stuck in the driver, all is left to the operating system. */
    @Override
    public void close() {
        Kernel loaded = kernel;
        if (use.writeLock().tryLock() && loaded != null) {
            kernel = null;
            loaded.cuda.tryCall(Function.SET_CONTEXT, loaded.context, 0, 0, 0);
            for (Slot slot : all) {
                loaded.cuda.tryCall(Function.DESTROY_EVENT, slot.done, 0, 0, 0);
                loaded.cuda.tryCall(Function.FREE_HOST, memAddress(slot.means), 0, 0, 0);
            }
            loaded.cuda.tryCall(Function.UNLOAD_MODULE, loaded.module, 0, 0, 0);
            loaded.cuda.leave(loaded.device);
        }
    }

    /** Room for one thumbnail. One that is closed early may be lent again at once, since its kernels run in order. */
    private final class Slot implements Job {
        private final Kernel loaded;
        private final ByteBuffer means;
        private final long deviceAddress;
        private final long done;

        Slot(Kernel loaded) throws CudaException {
            this.loaded = loaded;
            int bytes = columns * rows;
            means = memByteBuffer(loaded.cuda.make(Function.ALLOCATE_HOST, bytes, MAPPED_TO_DEVICE), bytes);
            deviceAddress = loaded.cuda.make(Function.DEVICE_ADDRESS, memAddress(means), 0);
            done = loaded.cuda.make(Function.CREATE_EVENT, WITHOUT_TIMING, 0);
        }

        @Override
        public boolean poll(byte[] into) {
            if (!use.readLock().tryLock()) {
                return false;
            }
            try {
                loaded.cuda.call(Function.SET_CONTEXT, loaded.context, 0, 0, 0);
                boolean isDone = loaded.cuda.hasPassed(done);
                if (isDone) {
                    means.get(0, into);
                }
                return isDone;
            } catch (CudaException refused) {
                switchOff(refused);
                return false;
            } finally {
                use.readLock().unlock();
            }
        }

        @Override
        public void close() {
            free.add(this);
        }
    }
}
