package dev.camwall.renderer.upload;

import dev.camwall.media.picture.Pixels;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** The few functions of NVIDIA's driver library that camwall needs, with no toolkit and no binding. */
final class CudaDriver {
    /** Every one takes at most four integers or pointers, and returns 0 for success. */
    enum Function {
        INIT("cuInit"),
        DEVICES_OF_GL("cuGLGetDevices_v2"),
        POINTER_ATTRIBUTE("cuPointerGetAttribute"),
        DEVICE_GET("cuDeviceGet"),
        RETAIN_PRIMARY_CONTEXT("cuDevicePrimaryCtxRetain"),
        RELEASE_PRIMARY_CONTEXT("cuDevicePrimaryCtxRelease_v2"),
        SET_CONTEXT("cuCtxSetCurrent"),
        REGISTER_IMAGE("cuGraphicsGLRegisterImage"),
        UNREGISTER("cuGraphicsUnregisterResource"),
        MAP("cuGraphicsMapResources"),
        UNMAP("cuGraphicsUnmapResources"),
        GET_MAPPED_ARRAY("cuGraphicsSubResourceGetMappedArray"),
        COPY_2D("cuMemcpy2DAsync_v2"),
        LOAD_MODULE("cuModuleLoadData"),
        UNLOAD_MODULE("cuModuleUnload"),
        GET_FUNCTION("cuModuleGetFunction"),
        LAUNCH("cuLaunchKernelEx"),
        ALLOCATE_HOST("cuMemHostAlloc"),
        FREE_HOST("cuMemFreeHost"),
        DEVICE_ADDRESS("cuMemHostGetDevicePointer_v2"),
        CREATE_EVENT("cuEventCreate"),
        DESTROY_EVENT("cuEventDestroy_v2"),
        RECORD_EVENT("cuEventRecord"),
        QUERY_EVENT("cuEventQuery");

        private final String symbol;

        Function(String symbol) {
            this.symbol = symbol;
        }
    }

    private static final int DEVICE_ORDINAL = 9;
    private static final int NOT_FOUND = 500;
    private static final int NOT_READY = 600;

    /** 0 for a function that an older driver lacks, which costs only the part that calls it. */
    private final Map<Function, Long> addresses = new EnumMap<>(Function.class);

    CudaDriver() throws CudaException {
        SharedLibrary library;
        try {
            String file = Platform.get() == Platform.WINDOWS ? "nvcuda" : "libcuda.so.1";
            library = Library.loadNative(CudaDriver.class, "dev.camwall.renderer", file);
        } catch (UnsatisfiedLinkError missing) {
            throw new CudaException("the CUDA driver library cannot be loaded");
        }
        for (Function function : Function.values()) {
            addresses.put(function, library.getFunctionAddress(function.symbol));
        }
    }

    /** The one that holds these pixels. */
    int deviceOf(Pixels pixels) throws CudaException {
        int ordinal = (int) make(
                Function.POINTER_ATTRIBUTE,
                DEVICE_ORDINAL,
                pixels.planes().get(0).address());
        return (int) make(Function.DEVICE_GET, ordinal, 0);
    }

    /** Makes the device's primary context, in which FFmpeg decodes, this thread's. It is kept until {@link #leave}. */
    long join(int device) throws CudaException {
        long context = make(Function.RETAIN_PRIMARY_CONTEXT, device, 0);
        call(Function.SET_CONTEXT, context, 0, 0, 0);
        return context;
    }

    void leave(int device) {
        tryCall(Function.SET_CONTEXT, 0, 0, 0, 0);
        tryCall(Function.RELEASE_PRIMARY_CONTEXT, device, 0, 0, 0);
    }

    /** It does not wait. */
    boolean hasPassed(long event) throws CudaException {
        int result = tryCall(Function.QUERY_EVENT, event, 0, 0, 0);
        if (result != NOT_READY) {
            check(Function.QUERY_EVENT, result);
        }
        return result != NOT_READY;
    }

    /** For a function that gives its result through its first argument. */
    long make(Function function, long b, long c) throws CudaException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long result = stack.nlong(0);
            call(function, result, b, c, 0);
            return MemoryUtil.memGetLong(result);
        }
    }

    void call(Function function, long a, long b, long c, long d) throws CudaException {
        check(function, tryCall(function, a, b, c, d));
    }

    private static void check(Function function, int error) throws CudaException {
        if (error != 0) {
            throw new CudaException(
                    error == NOT_FOUND
                            ? "the CUDA driver has no " + function.symbol
                            : function.symbol + " failed with error " + error);
        }
    }

    /** On every 64-bit ABI the first four arguments travel in registers, and a function ignores those it lacks. */
    int tryCall(Function function, long a, long b, long c, long d) {
        long address = Objects.requireNonNull(addresses.get(function));
        return address == 0 ? NOT_FOUND : JNI.invokePPPPI(a, b, c, d, address);
    }
}
