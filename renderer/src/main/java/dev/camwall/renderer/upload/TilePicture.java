package dev.camwall.renderer.upload;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Region;
import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.BufferPool;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A target's last picture, in textures that a shader can filter. Render thread only. */
public final class TilePicture {
    /** What the textures hold. */
    public record Content(Picture picture, Stamp stamp, Region region, PixelFormat format) {}

    /** Why a frame stays in the host's memory, in the place of a copy in textures. */
    public enum Keep {
        NO,
        /** It is the whole picture, and the CPU draws views of it. */
        TO_WARP,
        /** It is what its tile shows, pixel for pixel. Solid masks are still to come. */
        TO_COPY
    }

    private final TexturePool pool;
    private final List<Texture> textures = new ArrayList<>();
    private @Nullable Content content;
    private final Derived<Texture> stencil = new Derived<>(Texture::close);
    private final Derived<Texture> blocks = new Derived<>(Texture::close);
    private final Derived<BufferPool.Buffer> maskedCopy = new Derived<>(BufferPool.Buffer::run);
    private final Derived<int[]> maskedRuns = new Derived<>(runs -> {});
    private @Nullable Frame kept;
    private Keep purpose = Keep.NO;
    private boolean keptIsCopied;

    public TilePicture(TexturePool pool) {
        this.pool = pool;
    }

    /** Null while there is nothing to show. */
    public @Nullable Content content() {
        return content;
    }

    /** Luma or RGB comes first, then chroma, with U before V. */
    public Texture texture(int index) {
        return textures.get(index);
    }

    public int textureCount() {
        return textures.size();
    }

    /** The picture as RGB32 in the host's memory, if it was kept for this. Borrowed until the next upload. */
    public @Nullable Pixels pixels(Keep wanted) {
        return kept == null || purpose != wanted ? null : kept.pixels();
    }

    /** Becomes an owner of the frame if it can be read in place, and returns whether so. */
    boolean keep(Frame frame, Keep why) {
        Pixels pixels = frame.pixels();
        if (why == Keep.NO || pixels.format() != PixelFormat.RGB32 || pixels.width() <= 1 || pixels.height() <= 1) {
            return false;
        }
        if (why == Keep.TO_WARP) {
            prepareFor(frame);
        } else {
            clear();
            content = contentOf(frame);
        }
        frame.retain();
        kept = frame;
        purpose = why;
        keptIsCopied = false;
        return true;
    }

    /** Call before reading the textures. A kept frame is copied into them only once something needs it there. */
    public void fillTextures() {
        if (kept != null && !keptIsCopied) {
            keptIsCopied = true;
            if (textures.isEmpty()) {
                leaseTextures(kept.pixels());
            }
            write(kept.pixels(), Texture::fill);
        }
    }

    private void dropFrame() {
        blocks.drop();
        maskedCopy.drop();
        if (kept != null) {
            kept.close();
            kept = null;
        }
    }

    /** Its masks as a texture. */
    public Derived<Texture> stencil() {
        return stencil;
    }

    /** What its pixelated masks show, until the next frame. */
    public Derived<Texture> blocks() {
        return blocks;
    }

    /** The kept frame with its solid masks, until the next frame. */
    public Derived<BufferPool.Buffer> maskedCopy() {
        return maskedCopy;
    }

    /** Its masks as runs of pixels. */
    public Derived<int[]> maskedRuns() {
        return maskedRuns;
    }

    /** Keeps the textures that it has if the frame fits them. */
    void prepareFor(Frame frame) {
        dropFrame();
        Pixels pixels = frame.pixels();
        if (content == null
                || textures.isEmpty()
                || content.format != pixels.format()
                || !texture(0).hasSize(pixels.width(), pixels.height())) {
            clear();
            leaseTextures(pixels);
        }
        content = contentOf(frame);
    }

    private static Content contentOf(Frame frame) {
        return new Content(
                frame.picture(), frame.stamp(), frame.region(), frame.pixels().format());
    }

    private void leaseTextures(Pixels pixels) {
        PixelFormat format = pixels.format();
        Size whole = new Size(pixels.width(), pixels.height());
        Size chroma = new Size((pixels.width() + 1) / 2, format.planeHeight(format.planeCount() - 1, pixels.height()));
        for (TextureFormat each : textureFormats(format)) {
            textures.add(pool.lease(each, textures.isEmpty() ? whole : chroma));
        }
    }

    /** Packed 4:2:2 is uploaded twice, as a texel for each pixel and as one for each two, so that both can be filtered. */
    private static List<TextureFormat> textureFormats(PixelFormat format) {
        return switch (format) {
            case NV12 -> List.of(TextureFormat.R8, TextureFormat.RG8);
            case P010 -> List.of(TextureFormat.R16, TextureFormat.RG16);
            case I420, YV12 -> List.of(TextureFormat.R8, TextureFormat.R8, TextureFormat.R8);
            case YUY2, UYVY -> List.of(TextureFormat.RG8, TextureFormat.BGRA);
            case RGB24 -> List.of(TextureFormat.RGB8);
            case RGB32 -> List.of(TextureFormat.BGRA);
            case RGB565 -> List.of(TextureFormat.RGB565);
            case RGB555 -> List.of(TextureFormat.RGB555);
        };
    }

    /** From host memory, after {@link #prepareFor}. */
    void write(Pixels pixels, BiConsumer<Texture, Pixels.Plane> copier) {
        for (int i = 0; i < textures.size(); i++) {
            int plane = pixels.format() == PixelFormat.YV12 && i > 0
                    ? 3 - i
                    : Math.min(i, pixels.planes().size() - 1);
            copier.accept(texture(i), pixels.planes().get(plane));
        }
    }

    /** Gives the textures back. */
    public void clear() {
        textures.forEach(Texture::close);
        textures.clear();
        dropFrame();
        stencil.drop();
        content = null;
    }
}
