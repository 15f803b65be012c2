package dev.camwall.decoder.codec;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A hardware decoder to try, as FFmpeg names it.
 *
 * @param name null for the first that fits the options
 */
public record Device(Backend backend, @Nullable String name, Map<String, String> options) {
    /** OpenGL joins the primary context, and so can copy the frames inside the GPU. */
    public static Device cuda(int ordinal) {
        return new Device(Backend.CUDA, String.valueOf(ordinal), Map.of("primary_ctx", "1"));
    }

    public static Device any(Backend backend) {
        return new Device(backend, null, Map.of());
    }

    /** For VAAPI and D3D11VA: the first GPU with this PCI vendor number. */
    public static Device ofVendor(Backend backend, int vendor) {
        return new Device(backend, null, Map.of("vendor_id", "0x" + Integer.toHexString(vendor)));
    }
}
