package dev.camwall.renderer.handover;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.linux.MMAN;
import org.lwjgl.system.linux.UNISTD;

/** A file in memory, mapped, which another process can map too. It has no name, so nothing outlasts a crash. Linux only. */
public final class SharedMemory {
    private static final SharedLibrary LIBC = Library.loadNative(SharedMemory.class, "dev.camwall", "libc.so.6");
    private static final long MEMFD_CREATE = APIUtil.apiGetFunctionAddress(LIBC, "memfd_create");
    private static final long FTRUNCATE = APIUtil.apiGetFunctionAddress(LIBC, "ftruncate");
    private static final long DUP = APIUtil.apiGetFunctionAddress(LIBC, "dup");
    private static final int MFD_CLOEXEC = 1;

    /** Each holds a descriptor, so an eighth of the process's limit. Each is also one of its 65,530 or so mappings. */
    private static final int MOST =
            Math.min(8192, JNI.invokeI(APIUtil.apiGetFunctionAddress(LIBC, "getdtablesize")) / 8);

    private static final AtomicInteger HELD = new AtomicInteger();

    private final int descriptor;
    private final long address;
    private final long bytes;
    private volatile boolean freed;

    private SharedMemory(int descriptor, long address, long bytes) {
        this.descriptor = descriptor;
        this.address = address;
        this.bytes = bytes;
    }

    /** Whether tiles must do without more, to leave descriptors for cameras, the history and evidence. Any thread. */
    static boolean isScarce() {
        return HELD.get() >= MOST;
    }

    /** Null if the system refuses, as when the process has too many open files. */
    public static @Nullable SharedMemory allocate(long bytes) {
        int descriptor;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            descriptor = JNI.invokePI(MemoryUtil.memAddress(stack.ASCII("camwall-tile")), MFD_CLOEXEC, MEMFD_CREATE);
        }
        if (descriptor < 0) {
            return null;
        }
        long address = JNI.invokePI(descriptor, bytes, FTRUNCATE) == 0
                ? MMAN.mmap(null, 0, bytes, MMAN.PROT_READ | MMAN.PROT_WRITE, MMAN.MAP_SHARED, descriptor, 0)
                : MMAN.MAP_FAILED;
        if (address == MMAN.MAP_FAILED) {
            UNISTD.close(null, descriptor);
            return null;
        }
        HELD.incrementAndGet();
        return new SharedMemory(descriptor, address, bytes);
    }

    public long address() {
        return address;
    }

    /** A descriptor to pass on, which the caller closes. Negative if the system refuses. */
    public int newDescriptor() {
        return JNI.invokeI(descriptor, DUP);
    }

    /** Any thread. */
    public boolean isFreed() {
        return freed;
    }

    /** The pages stay for as long as another process maps them. */
    public void free() {
        freed = true;
        HELD.decrementAndGet();
        MMAN.nmunmap(MemoryUtil.NULL, address, bytes);
        UNISTD.close(null, descriptor);
    }
}
