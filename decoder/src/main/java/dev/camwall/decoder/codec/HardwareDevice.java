package dev.camwall.decoder.codec;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A hardware decoder to try, as FFmpeg names it.
 *
 * @param name null for the first that fits the options
 */
public record HardwareDevice(Backend backend, @Nullable String name, Map<String, String> options) {
    /** OpenGL joins the primary context, and so can copy the frames inside the GPU. */
    public static HardwareDevice cuda(int ordinal) {
        return new HardwareDevice(Backend.CUDA, String.valueOf(ordinal), Map.of("primary_ctx", "1"));
    }

    public static HardwareDevice any(Backend backend) {
        return new HardwareDevice(backend, null, Map.of());
    }

    /** For VAAPI and D3D11VA: the first GPU with this PCI vendor number. */
    public static HardwareDevice ofVendor(Backend backend, int vendor) {
        return new HardwareDevice(backend, null, Map.of("vendor_id", "0x" + Integer.toHexString(vendor)));
    }
}
