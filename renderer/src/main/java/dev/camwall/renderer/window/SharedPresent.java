package dev.camwall.renderer.window;

import dev.camwall.media.picture.Pixels;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.handover.SharedMemory;
import java.util.IdentityHashMap;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/**
 * MIT-SHM: has the X server copy pictures into a window from the memory that the workers filled. It has a connection of
 * its own, on which an error ends neither the process nor the window. Render thread only.
 */
public final class SharedPresent implements AutoCloseable {
    private static final int DEPTH = 24;
    private static final int Z_PIXMAP = 2;
    private static final int UNSORTED = 0;
    private static final int READ_ONLY = 1;
    private static final int ERROR = 0;
    private static final int SWEEP_EVERY_FRAMES = 64;

    // In Xlib's XWindowAttributes and Visual.
    private static final int ATTRIBUTES_BYTES = 136;
    private static final int DEPTH_AT = 20;
    private static final int VISUAL_AT = 24;
    private static final int RED_MASK_AT = 24;

    private final long xlibDisplay;
    private final long xlibSync;
    private final long window;
    private final long connection;
    private final int graphics;
    private final IdentityHashMap<SharedMemory, Integer> segments = new IdentityHashMap<>();
    private int frames;
    private boolean unconfirmed;

    /** Returns once the server has mapped a trial page. */
    static SharedPresent open(long xlibDisplay, long window) throws SharedPresentException {
        SharedPresent present;
        SharedMemory trial;
        try {
            present = new SharedPresent(xlibDisplay, window);
            trial = SharedMemory.allocate(Integer.BYTES);
        } catch (LinkageError missing) {
            throw new SharedPresentException("libxcb-shm cannot be loaded");
        }
        try {
            if (trial == null) {
                throw new SharedPresentException("the system gives no shared memory");
            }
            present.segmentOf(trial);
            present.finish();
            return present;
        } catch (SharedPresentException refused) {
            present.close();
            throw refused;
        } finally {
            if (trial != null) {
                trial.free();
            }
        }
    }

    private SharedPresent(long xlibDisplay, long window) throws SharedPresentException {
        this.xlibDisplay = xlibDisplay;
        this.window = window;
        SharedLibrary xlib = Library.loadNative(SharedPresent.class, "dev.camwall", "libX11.so.6");
        xlibSync = APIUtil.apiGetFunctionAddress(xlib, "XSync");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long attributes = stack.ncalloc(Long.BYTES, 1, ATTRIBUTES_BYTES);
            JNI.invokePPPI(
                    xlibDisplay, window, attributes, APIUtil.apiGetFunctionAddress(xlib, "XGetWindowAttributes"));
            if (MemoryUtil.memGetInt(attributes + DEPTH_AT) != DEPTH
                    || MemoryUtil.memGetLong(MemoryUtil.memGetAddress(attributes + VISUAL_AT) + RED_MASK_AT)
                            != 0xFF0000) {
                throw new SharedPresentException("the window's pixels are not 24-bit RGB");
            }
        }
        // On a connection that has failed, every call does nothing and no reply comes.
        connection = XcbFunction.CONNECT.call(
                JNI.invokePP(xlibDisplay, APIUtil.apiGetFunctionAddress(xlib, "XDisplayString")), MemoryUtil.NULL);
        graphics = (int) XcbFunction.GENERATE_ID.call(connection);
        XcbFunction.CREATE_GC.call(connection, graphics, window, 0, MemoryUtil.NULL);
    }

    /** Waits for what OpenGL has presented, which could otherwise land on top of a later picture from here. */
    public void awaitOpenGl() {
        JNI.invokePI(xlibDisplay, 0, xlibSync);
    }

    /**
     * The pixels may not change until {@link #finish}.
     *
     * @param pixels RGB32, at the start of the memory
     * @param area where the whole of them would be in the window
     * @param part what of that area to show
     */
    public void show(SharedMemory memory, Pixels pixels, Rect area, Rect part) throws SharedPresentException {
        unconfirmed = true;
        int rowPixels = pixels.planes().get(0).strideBytes() / Integer.BYTES;
        // Given whole rows, the server copies them with memcpy. A narrower source would take a slower way.
        clipTo(part);
        XcbFunction.SHM_PUT_IMAGE.call(
                connection,
                window,
                graphics,
                rowPixels,
                pixels.height(),
                0,
                part.y() - area.y(),
                rowPixels,
                part.height(),
                area.x(),
                part.y(),
                DEPTH,
                Z_PIXMAP,
                0, // No event when it is done.
                segmentOf(memory),
                0);
    }

    private void clipTo(Rect part) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long size = MemoryUtil.memAddress(
                    stack.shorts((short) 0, (short) 0, (short) part.width(), (short) part.height()));
            XcbFunction.SET_CLIP_RECTANGLES.call(connection, UNSORTED, graphics, part.x(), part.y(), 1, size);
        }
    }

    private int segmentOf(SharedMemory memory) throws SharedPresentException {
        Integer segment = segments.get(memory);
        if (segment == null) {
            detachFreed();
            int descriptor = memory.newDescriptor();
            if (descriptor < 0) {
                throw new SharedPresentException("the process has too many open files");
            }
            segment = (int) XcbFunction.GENERATE_ID.call(connection);
            unconfirmed = true;
            // XCB closes the descriptor.
            XcbFunction.SHM_ATTACH_FD.call(connection, segment, descriptor, READ_ONLY);
            segments.put(memory, segment);
        }
        return segment;
    }

    private void detachFreed() {
        segments.entrySet().removeIf(segment -> {
            boolean freed = segment.getKey().isFreed();
            if (freed) {
                unconfirmed = true;
                XcbFunction.SHM_DETACH.call(connection, segment.getValue());
            }
            return freed;
        });
    }

    /** Returns once the server has copied everything. Call after every wall frame, as it also gives up freed memory. */
    public void finish() throws SharedPresentException {
        if (++frames % SWEEP_EVERY_FRAMES == 0) {
            detachFreed();
        }
        if (!unconfirmed) {
            return;
        }
        unconfirmed = false;
        int cookie = (int) XcbFunction.GET_INPUT_FOCUS.call(connection);
        long reply = XcbFunction.GET_INPUT_FOCUS_REPLY.call(connection, cookie, MemoryUtil.NULL);
        if (reply == MemoryUtil.NULL) {
            throw new SharedPresentException("the X server has no MIT-SHM, is on another computer, or has gone");
        }
        XcbFunction.FREE.call(reply);
        // Errors come as events, among those that every client is sent.
        for (long event; (event = XcbFunction.POLL_FOR_QUEUED_EVENT.call(connection)) != MemoryUtil.NULL; ) {
            boolean failed = MemoryUtil.memGetByte(event) == ERROR;
            int code = MemoryUtil.memGetByte(event + 1) & 255;
            XcbFunction.FREE.call(event);
            if (failed) {
                throw new SharedPresentException("the X server answers with error " + code);
            }
        }
    }

    @Override
    public void close() {
        XcbFunction.DISCONNECT.call(connection);
    }
}
