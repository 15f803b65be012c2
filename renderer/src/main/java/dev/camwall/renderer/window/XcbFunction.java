package dev.camwall.renderer.window;

import java.util.Arrays;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.libffi.FFIType;
import org.lwjgl.system.libffi.LibFFI;

/**
 * The functions of XCB that LWJGL lacks. They take only pointers and integers, which 64-bit Linux passes in a slot of
 * eight bytes each, so longs do for all. A cookie is a struct of one int, and travels as an int does.
 */
enum XcbFunction {
    CONNECT("xcb_connect", 2),
    DISCONNECT("xcb_disconnect", 1),
    GENERATE_ID("xcb_generate_id", 1),
    CREATE_GC("xcb_create_gc", 5),
    SET_CLIP_RECTANGLES("xcb_set_clip_rectangles", 7),
    GET_INPUT_FOCUS("xcb_get_input_focus", 1),
    GET_INPUT_FOCUS_REPLY("xcb_get_input_focus_reply", 3),
    POLL_FOR_QUEUED_EVENT("xcb_poll_for_queued_event", 1),
    SHM_ATTACH_FD("xcb_shm_attach_fd", 4),
    SHM_DETACH("xcb_shm_detach", 2),
    SHM_PUT_IMAGE("xcb_shm_put_image", 16),
    /** The C library's, for replies and events. LWJGL's own may belong to another allocator. */
    FREE("free", 1);

    private final long address;
    private final long signature;

    XcbFunction(String name, int arguments) {
        // Library.loadNative garbles a name with a hyphen. A look-up also searches the libraries that this one needs.
        SharedLibrary loaded = APIUtil.apiCreateLibrary("libxcb-shm.so.0");
        address = APIUtil.apiGetFunctionAddress(loaded, name);
        FFIType[] types = new FFIType[arguments];
        Arrays.fill(types, LibFFI.ffi_type_uint64);
        signature = APIUtil.apiCreateCIF(LibFFI.ffi_type_uint64, types).address();
    }

    /** Of a result that is narrower than a long, the upper bits are undefined. */
    @SuppressWarnings("UnsafeFinalization") // An enum is never finalised.
    long call(long... arguments) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long result = stack.nmalloc(Long.BYTES, Long.BYTES);
            long values = stack.nmalloc(Long.BYTES, arguments.length * Long.BYTES);
            long pointers = stack.nmalloc(Long.BYTES, arguments.length * Long.BYTES);
            for (int i = 0; i < arguments.length; i++) {
                long offset = (long) i * Long.BYTES;
                MemoryUtil.memPutLong(values + offset, arguments[i]);
                MemoryUtil.memPutAddress(pointers + offset, values + offset);
            }
            LibFFI.nffi_call(signature, address, result, pointers);
            return MemoryUtil.memGetLong(result);
        }
    }
}
