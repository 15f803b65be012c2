package dev.camwall.renderer.upload;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** The few functions of NVIDIA's driver library that interop needs, with no toolkit and no binding. */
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
        COPY_2D("cuMemcpy2DAsync_v2");

        private final String symbol;

        Function(String symbol) {
            this.symbol = symbol;
        }
    }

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
            long address = library.getFunctionAddress(function.symbol);
            if (address == 0) {
                throw new CudaException("the CUDA driver has no " + function.symbol);
            }
            addresses.put(function, address);
        }
    }

    void call(Function function, long a, long b, long c, long d) throws CudaException {
        int error = tryCall(function, a, b, c, d);
        if (error != 0) {
            throw new CudaException(function.symbol + " failed with error " + error);
        }
    }

    /** On every 64-bit ABI the first four arguments travel in registers, and a function ignores those it lacks. */
    int tryCall(Function function, long a, long b, long c, long d) {
        return JNI.invokePPPPI(a, b, c, d, Objects.requireNonNull(addresses.get(function)));
    }
}
