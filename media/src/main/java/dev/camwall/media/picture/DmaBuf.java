package dev.camwall.media.picture;

import java.util.function.Consumer;

/**
 * GPU memory that Linux lets drivers share. The frame that it belongs to closes the descriptor.
 *
 * @param modifier how the rows are tiled, as in drm_fourcc.h
 * @param onRefused is told why, on any thread, if it cannot be imported; no more frames then come this way
 */
public record DmaBuf(int descriptor, long modifier, Consumer<String> onRefused) {
    /** DRM_FORMAT_MOD_INVALID: only the kernel knows the tiling. */
    public static final long NO_MODIFIER = (1L << 56) - 1;
}
