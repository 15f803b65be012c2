package dev.camwall.renderer.site.image;

import dev.camwall.renderer.site.content.Image;
import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.file.Limits;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBImage;

/** Decodes PNG and JPEG with stb. In LWJGL that allocates as {@code memAlloc} does, so a model can own the pixels. */
public final class Images {
    private static final long PNG_SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int PNG_WIDTH_OFFSET = 16;

    private Images() {}

    /** Null unless the file is a whole PNG or JPEG. Throws if it takes the floor's pixels over a limit. */
    public static @Nullable Image decodeIfSound(ByteBuffer file, long pixelsSoFar) throws BadFileException {
        int[] width = {0};
        int[] height = {0};
        int[] channels = {0};
        if (isPng(file)) {
            // stb calls a very large PNG a file of unknown type.
            ByteBuffer header = file.duplicate();
            width[0] = header.getInt(PNG_WIDTH_OFFSET);
            height[0] = header.getInt(PNG_WIDTH_OFFSET + Integer.BYTES);
        } else if (!Jpeg.isWhole(file) || !STBImage.stbi_info_from_memory(file, width, height, channels)) {
            return null;
        }
        Limits.IMAGE_SIDE.check(Math.max(width[0], height[0]));
        Limits.PIXELS.check(pixelsSoFar + (long) width[0] * height[0]);
        ByteBuffer rgba = STBImage.stbi_load_from_memory(file, width, height, channels, STBImage.STBI_rgb_alpha);
        return rgba == null ? null : new Image(width[0], height[0], rgba);
    }

    /** A duplicate is big-endian, whatever its original is. */
    static boolean isPng(ByteBuffer file) {
        return file.limit() >= PNG_WIDTH_OFFSET + 2 * Integer.BYTES
                && file.duplicate().getLong(0) == PNG_SIGNATURE;
    }
}
