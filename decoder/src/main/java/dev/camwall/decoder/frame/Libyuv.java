package dev.camwall.decoder.frame;

import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_sint32;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_void;

import dev.camwall.media.picture.ShrinkStep;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.LibFFI;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The system's libyuv, of which one function is called, with no binding. It is optional. Any thread. */
public final class Libyuv {
    private static final Logger LOG = LoggerFactory.getLogger(Libyuv.class);
    private static final int ARGUMENTS = 9;
    private static final int FILTER_BOX = 3;
    private static final int PROOF_WIDTH = 128;
    private static final int PROOF_HEIGHT = 8;

    private static volatile boolean switchedOff;

    /** Loaded when the first picture has a use for it. */
    private static final class Installed {
        static final @Nullable Libyuv LIBRARY = open("libyuv.so.0");

        static {
            switchedOff = LIBRARY == null;
        }
    }

    private final long scalePlane;
    private final FFICIF signature = APIUtil.apiCreateCIF(
            ffi_type_void,
            ffi_type_pointer,
            ffi_type_sint32,
            ffi_type_sint32,
            ffi_type_sint32,
            ffi_type_pointer,
            ffi_type_sint32,
            ffi_type_sint32,
            ffi_type_sint32,
            ffi_type_sint32);

    private Libyuv(long scalePlane) {
        this.scalePlane = scalePlane;
    }

    /** Whether it was wanted, and is missing or has failed its proof. */
    public static boolean isSwitchedOff() {
        return switchedOff;
    }

    /** Loads it, if no picture has yet. */
    public static boolean works() {
        return installed() != null;
    }

    static @Nullable Libyuv installed() {
        return Installed.LIBRARY;
    }

    /** Null, with a line in the log, if it cannot be used. */
    static @Nullable Libyuv open(String file) {
        long function;
        try {
            function = APIUtil.apiCreateLibrary(file).getFunctionAddress("ScalePlane");
        } catch (LinkageError missing) {
            LOG.info("This system has no {}, so shrinking pictures takes more CPU", file);
            return null;
        }
        Libyuv library = function == 0 ? null : new Libyuv(function);
        if (library == null || !library.averages()) {
            LOG.warn("{} does not shrink a test picture correctly, and is not used", file);
            return null;
        }
        return library;
    }

    /** Single pixels of a chequerboard, as a scaler that only picks samples would give, are far from its averages. */
    private boolean averages() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer board = stack.malloc(PROOF_WIDTH * PROOF_HEIGHT);
            for (int i = 0; i < board.capacity(); i++) {
                board.put(i, (byte) ((i + i / PROOF_WIDTH) % 2 * 200));
            }
            for (ShrinkStep step : ShrinkStep.values()) {
                int width = step.of(PROOF_WIDTH);
                int height = step.of(PROOF_HEIGHT);
                ByteBuffer small = stack.calloc(width * height);
                long from = MemoryUtil.memAddress(board);
                scale(from, PROOF_WIDTH, PROOF_WIDTH, PROOF_HEIGHT, MemoryUtil.memAddress(small), width, width, height);
                while (small.hasRemaining()) {
                    if (Math.abs((small.get() & 255) - 100) > 26) {
                        return false;
                    }
                }
            }
            return true;
        }
    }

    /** One plane of 8-bit samples. */
    void scale(long from, int fromStride, int fromWidth, int fromHeight, long to, int toStride, int width, int height) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long arguments = stack.nmalloc(Long.BYTES, ARGUMENTS * Long.BYTES);
            long next = put(arguments, stack.nlong(from));
            next = put(next, stack.nint(fromStride));
            next = put(next, stack.nint(fromWidth));
            next = put(next, stack.nint(fromHeight));
            next = put(next, stack.nlong(to));
            next = put(next, stack.nint(toStride));
            next = put(next, stack.nint(width));
            next = put(next, stack.nint(height));
            put(next, stack.nint(FILTER_BOX));
            LibFFI.nffi_call(signature.address(), scalePlane, MemoryUtil.NULL, arguments);
        }
    }

    /** libffi takes the address of each argument. Returns the place for the next. */
    private static long put(long place, long argument) {
        MemoryUtil.memPutAddress(place, argument);
        return place + Long.BYTES;
    }
}
