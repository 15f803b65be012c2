package dev.camwall.renderer.upload;

import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * The GPU that draws a screen, in the terms by which a decoder can find it.
 *
 * @param pciVendor 0 if it is unknown, or there is no GPU
 * @param cudaOrdinal empty unless CUDA has it
 */
public record Gpu(int pciVendor, OptionalInt cudaOrdinal) {
    public static final int NVIDIA = 0x10de;
    public static final int INTEL = 0x8086;
    public static final int AMD = 0x1002;

    private static final Pattern AMD_NAMES = Pattern.compile("\\b(AMD|ATI|Radeon)\\b");

    /** The context is current, and this is what it calls its vendor and renderer. */
    public static Gpu ofContext(String names) {
        int vendor = vendorOf(names);
        return new Gpu(vendor, vendor == NVIDIA ? CudaInterop.deviceOfContext() : OptionalInt.empty());
    }

    static int vendorOf(String names) {
        if (names.contains("NVIDIA")) {
            return NVIDIA;
        }
        return names.contains("Intel") ? INTEL : AMD_NAMES.matcher(names).find() ? AMD : 0;
    }
}
