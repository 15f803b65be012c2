package dev.camwall.renderer.upload;

import static org.lwjgl.opengl.GL31C.GL_TEXTURE_2D;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memPutLong;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.upload.CudaDriver.Function;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** Copies NVDEC's frames into textures without leaving the GPU. Render thread only. */
public final class CudaInterop implements AutoCloseable {
    record Copy(Frame frame, TilePicture into) {}

    private static final int PLANES = 2;
    private static final int WRITE_DISCARD = 2;
    private static final int ALL_DEVICES = 1;
    private static final int DEVICE_MEMORY = 2;
    private static final int ARRAY_MEMORY = 3;
    private static final long DEFAULT_STREAM = 0;

    // Offsets in CUDA_MEMCPY2D.
    private static final int SOURCE_KIND = 16;
    private static final int SOURCE_ADDRESS = 32;
    private static final int SOURCE_PITCH = 48;
    private static final int DESTINATION_KIND = 72;
    private static final int DESTINATION_ARRAY = 96;
    private static final int WIDTH_BYTES = 112;
    private static final int HEIGHT = 120;
    private static final int MEMCPY2D_BYTES = 128;

    private final CudaDriver cuda = new CudaDriver();
    private final Map<Integer, Long> resourceByTexture = new HashMap<>();
    private final int device;

    /** Joins the context in which this frame was decoded. */
    CudaInterop(Frame frame) throws CudaException {
        device = cuda.deviceOf(frame.pixels());
        cuda.join(device);
    }

    /** The one that draws for the current GL context. Empty without NVIDIA's compute driver. */
    public static OptionalInt deviceOfContext() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            CudaDriver driver = new CudaDriver();
            long count = stack.ncalloc(Integer.BYTES, 1, Integer.BYTES);
            long first = stack.ncalloc(Integer.BYTES, 1, Integer.BYTES);
            driver.call(Function.INIT, 0, 0, 0, 0);
            driver.call(Function.DEVICES_OF_GL, count, first, 1, ALL_DEVICES);
            return memGetInt(count) > 0 ? OptionalInt.of(memGetInt(first)) : OptionalInt.empty();
        } catch (CudaException absent) {
            return OptionalInt.empty();
        }
    }

    /** Mapping costs far more than copying, so all textures are mapped by one call. GL sees the copies in order. */
    void copy(List<Copy> copies) throws CudaException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int count = copies.size() * PLANES;
            long result = stack.nmalloc(Long.BYTES, Long.BYTES);
            long order = stack.ncalloc(Long.BYTES, 1, MEMCPY2D_BYTES);
            PointerBuffer resources = stack.mallocPointer(count);
            for (int i = 0; i < count; i++) {
                resources.put(
                        i,
                        registered(
                                copies.get(i / PLANES)
                                        .into()
                                        .texture(i % PLANES)
                                        .name(),
                                result));
            }
            cuda.call(Function.MAP, count, resources.address(), DEFAULT_STREAM, 0);
            try {
                for (int i = 0; i < count; i++) {
                    cuda.call(Function.GET_MAPPED_ARRAY, result, resources.get(i), 0, 0);
                    describe(order, copies.get(i / PLANES).frame().pixels(), i % PLANES, memGetAddress(result));
                    cuda.call(Function.COPY_2D, order, DEFAULT_STREAM, 0, 0);
                }
            } finally {
                cuda.call(Function.UNMAP, count, resources.address(), DEFAULT_STREAM, 0);
            }
        }
    }

    private long registered(int texture, long result) throws CudaException {
        Long resource = resourceByTexture.get(texture);
        if (resource == null) {
            cuda.call(Function.REGISTER_IMAGE, result, texture, GL_TEXTURE_2D, WRITE_DISCARD);
            resource = memGetAddress(result);
            resourceByTexture.put(texture, resource);
        }
        return resource;
    }

    private static void describe(long order, Pixels from, int plane, long toArray) {
        memPutInt(order + SOURCE_KIND, DEVICE_MEMORY);
        memPutLong(order + SOURCE_ADDRESS, from.planes().get(plane).address());
        memPutLong(order + SOURCE_PITCH, from.planes().get(plane).strideBytes());
        memPutInt(order + DESTINATION_KIND, ARRAY_MEMORY);
        memPutLong(order + DESTINATION_ARRAY, toArray);
        memPutLong(order + WIDTH_BYTES, from.format().rowBytes(plane, from.width()));
        memPutLong(order + HEIGHT, from.format().planeHeight(plane, from.height()));
    }

    void forget(int texture) {
        Long resource = resourceByTexture.remove(texture);
        if (resource != null) {
            cuda.tryCall(Function.UNREGISTER, resource, 0, 0, 0);
        }
    }

    @Override
    public void close() {
        cuda.leave(device);
    }
}
