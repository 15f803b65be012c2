package dev.camwall.renderer.handover;

import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Region;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Trim;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a tile asks of its feed.
 *
 * @param tile null for a still at the picture's own size
 * @param path that of a picture that needs no more
 * @param masked a mask is placed only on a whole picture, so the worker may not cut a part out, and trims only what it scales for the tile
 * @param takesGpuFrames frames may stay in CUDA's memory, or come as dma-bufs
 * @param mayWarpOnCpu the screen has no GPU, and the tile no use for Y, U and V
 * @param mayTrim the worker may leave out what a {@link Trim} takes, which it may not for a photo
 * @param others those of the other tiles that show the same picture
 */
public record FrameRequest(
        @Nullable Size tile,
        Projection projection,
        ColorOverride color,
        RenderPath path,
        boolean masked,
        boolean takesGpuFrames,
        boolean mayWarpOnCpu,
        boolean mayTrim,
        List<FrameRequest> others) {
    /** From this ratio on, shrinking on the worker costs less than uploading the whole picture. */
    private static final int SHRINK_FROM_RATIO = 2;

    /** A dewarped view enlarges its edges more than its middle, and a lens packs some rings tighter than others. */
    private static final double DEWARP_RESERVE = 1.4;

    /** One that serves several tiles. */
    public static FrameRequest forAll(List<FrameRequest> each) {
        return each.size() == 1 ? each.get(0) : each.get(0).beside(each.subList(1, each.size()));
    }

    /** For a tile that shares its picture, and so must pick its own part out of the whole. */
    public FrameRequest sharing() {
        return beside(others);
    }

    /** For a tile of the wall that has its picture to itself, and no pixelated mask. */
    public FrameRequest trimmable() {
        return new FrameRequest(tile, projection, color, path, masked, takesGpuFrames, mayWarpOnCpu, true, others);
    }

    private FrameRequest beside(List<FrameRequest> more) {
        return new FrameRequest(
                tile,
                projection,
                color,
                RenderPath.SHADER,
                masked,
                takesGpuFrames,
                mayWarpOnCpu,
                false,
                List.copyOf(more));
    }

    /** Whether the whole picture comes in RGB and stays in memory, so that views of it can be drawn with no shader. */
    public boolean warpsOnCpu(Picture tagged) {
        boolean allMay = mayWarpOnCpu;
        boolean anyDewarped = projection.isDewarped();
        for (int i = 0; i < others.size(); i++) {
            allMay &= others.get(i).mayWarpOnCpu;
            anyDewarped |= others.get(i).projection.isDewarped();
        }
        return allMay && anyDewarped && !color.over(tagged).color().isHdr();
    }

    /** Whether it is for a tile of the wall that only copies what the worker has made, but for solid masks. */
    public boolean isCopied() {
        return mayTrim && path == RenderPath.SOFTWARE && projection.isUpright();
    }

    boolean isShownAsItIs() {
        return isCopied() && !masked;
    }

    boolean anyMasked() {
        boolean any = masked;
        for (int i = 0; i < others.size(); i++) {
            any |= others.get(i).masked;
        }
        return any;
    }

    /** The picture has its colours overridden, here and below. */
    public RenderPath pathFor(Picture picture) {
        boolean needsShader =
                picture.color().isHdr() || (masked && !placed(picture).source().equals(Region.WHOLE));
        return needsShader ? RenderPath.SHADER : path;
    }

    PixelFormat formatFor(Picture picture) {
        if (pathFor(picture) == RenderPath.SOFTWARE || picture.color().isRgb() || warpsOnCpu(picture)) {
            return PixelFormat.RGB32;
        }
        return picture.deep() ? PixelFormat.P010 : PixelFormat.NV12;
    }

    /** The shader picks its part out of the whole. Without it the worker does, so that the rest costs nothing. */
    Region regionFor(Picture picture) {
        boolean shader = pathFor(picture) == RenderPath.SHADER;
        boolean trims = mayTrim && !(masked && shader) && !projection.isDewarped();
        if (shader && !(trims && isMuchLarger(picture, shown(picture)))) {
            return Region.WHOLE;
        }
        Projection.Placed placed = placed(picture);
        if (shader && !placed.source().equals(Region.WHOLE)) {
            return Region.WHOLE;
        }
        return trims ? Trim.of(picture, projection, placed) : placed.source();
    }

    Size sizeFor(Picture picture) {
        if (pathFor(picture) == RenderPath.SOFTWARE) {
            return projection.turned(placed(picture).area().size());
        }
        Size shown = shown(picture);
        for (int i = 0; i < others.size(); i++) {
            Size other = others.get(i).shown(picture);
            shown = new Size(Math.max(shown.width(), other.width()), Math.max(shown.height(), other.height()));
        }
        return isMuchLarger(picture, shown) ? shown : new Size(picture.width(), picture.rows());
    }

    private static boolean isMuchLarger(Picture picture, Size shown) {
        return picture.width() >= shown.width() * SHRINK_FROM_RATIO
                && picture.height() >= shown.height() * SHRINK_FROM_RATIO;
    }

    private Size shown(Picture picture) {
        Size whole = new Size(picture.width(), picture.height());
        if (tile == null) {
            return whole;
        }
        Size magnified = projection.magnified(picture, Rect.of(tile));
        if (!projection.isDewarped()) {
            return magnified;
        }
        // In halves, so that few steps of a zoom need other textures.
        double rows = DEWARP_RESERVE * magnified.height();
        int divisor = Integer.highestOneBit((int) Math.max(1, whole.height() / rows));
        return new Size(Math.max(1, whole.width() / divisor), Math.max(1, whole.height() / divisor));
    }

    /** Whether a frame of this picture that was made for the other request is as good as one made for this. */
    boolean isMetBy(FrameRequest other, Picture tagged) {
        Picture picture = color.over(tagged);
        return color.equals(other.color)
                && anyMasked() == other.anyMasked()
                && takesGpuFrames == other.takesGpuFrames
                && pathFor(picture) == other.pathFor(picture)
                && warpsOnCpu(picture) == other.warpsOnCpu(picture)
                && regionFor(picture).equals(other.regionFor(picture))
                && sizeFor(picture).equals(other.sizeFor(picture));
    }

    /** In a tile at the origin. */
    public Projection.Placed placed(Picture picture) {
        return tile != null
                ? projection.place(picture, Rect.of(tile))
                : new Projection.Placed(Rect.of(projection.naturalSize(picture)), Region.WHOLE, projection.crop());
    }
}
