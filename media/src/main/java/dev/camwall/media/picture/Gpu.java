package dev.camwall.media.picture;

import java.util.OptionalInt;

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
}
