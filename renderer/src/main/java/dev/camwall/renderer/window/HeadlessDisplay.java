package dev.camwall.renderer.window;

import static org.lwjgl.egl.EGL14.EGL_NONE;
import static org.lwjgl.egl.EGL14.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL14.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL14.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL14.eglBindAPI;
import static org.lwjgl.egl.EGL14.eglDestroyContext;
import static org.lwjgl.egl.EGL14.eglGetError;
import static org.lwjgl.egl.EGL14.eglInitialize;
import static org.lwjgl.egl.EGL14.eglMakeCurrent;
import static org.lwjgl.egl.EGL14.eglReleaseThread;
import static org.lwjgl.egl.EGL14.eglTerminate;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY;
import static org.lwjgl.egl.EGL15.EGL_LOSE_CONTEXT_ON_RESET;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformBase.eglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;
import static org.lwjgl.egl.KHRNoConfigContext.EGL_NO_CONFIG_KHR;

import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.GlException;
import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A context with no window and no display server, on the first EGL device that gives one. */
final class HeadlessDisplay implements Display {
    private static final int MAX_DEVICES = 32;

    private final long display;
    private final long context;
    private final Viewport viewport;

    private HeadlessDisplay(long display, long context, Size size) {
        this.display = display;
        this.context = context;
        this.viewport = Viewport.headless(size);
    }

    /** Drivers list their GPUs before Mesa's software device. */
    static HeadlessDisplay open(Size size) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = listDevices(stack);
            for (int i = 0; i < devices.limit(); i++) {
                long display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.get(i), (IntBuffer) null);
                if (display == EGL_NO_DISPLAY || !eglInitialize(display, stack.mallocInt(1), stack.mallocInt(1))) {
                    continue;
                }
                long context = createContext(display);
                if (context != EGL_NO_CONTEXT) {
                    return new HeadlessDisplay(display, context, size);
                }
                eglTerminate(display);
            }
        }
        throw new GlException("no EGL device offers OpenGL 3.1; install a GPU driver, or Mesa (libegl-mesa0)");
    }

    private static long createContext(long display) {
        eglBindAPI(EGL_OPENGL_API);
        long context =
                createContext(display, EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET);
        return context != EGL_NO_CONTEXT ? context : createContext(display, EGL_NONE, EGL_NONE);
    }

    private static long createContext(long display, int attribute, int value) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // A driver answers with any version that is compatible.
            IntBuffer wanted =
                    stack.ints(EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 1, attribute, value, EGL_NONE);
            // LWJGL's own eglCreateContext refuses EGL_NO_CONFIG_KHR as a null pointer.
            long create = EGL.getCapabilities().eglCreateContext;
            return JNI.callPPPPP(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, MemoryUtil.memAddress(wanted), create);
        }
    }

    private static PointerBuffer listDevices(MemoryStack stack) {
        PointerBuffer devices = stack.mallocPointer(MAX_DEVICES);
        IntBuffer count = stack.callocInt(1);
        try {
            if (EGL.getCapabilities().eglQueryDevicesEXT != 0) {
                eglQueryDevicesEXT(devices, count);
            }
        } catch (LinkageError missing) {
            throw new GlException("a headless wall needs EGL (libegl1), which cannot be loaded", missing);
        }
        return devices.limit(count.get(0));
    }

    @Override
    public Viewport viewport() {
        return viewport;
    }

    /** All contexts of a device share it, so it is not ended here. */
    long device() {
        return display;
    }

    @Override
    public void attach() {
        eglBindAPI(EGL_OPENGL_API);
        if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            throw new GlException("EGL cannot use its context: error 0x" + Integer.toHexString(eglGetError()));
        }
        GlFunctions.load(EGL10::eglGetProcAddress);
    }

    @Override
    public void detach() {
        GlFunctions.unload();
        // NVIDIA's driver crashes at exit if a context is still current.
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglReleaseThread();
    }

    @Override
    public Display reopen() {
        long fresh = createContext(display);
        if (fresh == EGL_NO_CONTEXT) {
            throw new GlException("EGL gives no new context: error 0x" + Integer.toHexString(eglGetError()));
        }
        eglDestroyContext(display, context);
        return new HeadlessDisplay(display, fresh, viewport.size());
    }

    @Override
    public void close() {
        eglDestroyContext(display, context);
    }
}
