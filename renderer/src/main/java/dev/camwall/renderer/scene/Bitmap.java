package dev.camwall.renderer.scene;

import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.site.content.Image;
import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.image.Images;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** A still picture for a panel. It never changes, and is equal only to itself. */
public final class Bitmap {
    private final Size size;
    private final int[] argb;

    /** Frees the image. */
    private Bitmap(Image image) {
        size = new Size(image.width(), image.height());
        int[] pixels = new int[image.width() * image.height()];
        // A duplicate is big-endian, so it reads as RGBA.
        image.rgba().duplicate().asIntBuffer().get(pixels);
        STBImage.stbi_image_free(image.rgba());
        Arrays.setAll(pixels, i -> Integer.rotateRight(pixels[i], Byte.SIZE));
        argb = pixels;
    }

    /** Empty unless the file is a whole PNG or JPEG, and no larger than a floor's plan may be. */
    public static Optional<Bitmap> decode(byte[] file) {
        ByteBuffer copy = MemoryUtil.memAlloc(Math.max(1, file.length));
        try {
            return Optional.ofNullable(Images.decodeIfSound(copy.put(file).flip(), 0))
                    .map(Bitmap::new);
        } catch (BadFileException tooLarge) {
            return Optional.empty();
        } finally {
            MemoryUtil.memFree(copy);
        }
    }

    public Size size() {
        return size;
    }

    /** As ARGB, row by row from the top. */
    public void copyTo(IntBuffer pixels) {
        pixels.put(0, argb);
    }
}
