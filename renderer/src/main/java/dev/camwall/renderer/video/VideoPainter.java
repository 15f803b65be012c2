package dev.camwall.renderer.video;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Region;
import dev.camwall.renderer.effect.EffectChain;
import dev.camwall.renderer.effect.PassGraph;
import dev.camwall.renderer.effect.PassRunner;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Quad;
import dev.camwall.renderer.handover.FrameRequest;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.slice.Band;
import dev.camwall.renderer.upload.TilePicture;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes tiles' pictures from their textures through masks and effects. Render thread only. */
public final class VideoPainter implements AutoCloseable {
    /**
     * What became of a picture.
     *
     * @param problem what the operator should know of it, or nothing
     * @param clipped only the needed part was painted, and the rest of the area is as it was
     */
    public record Outcome(boolean shown, String problem, boolean clipped) {
        public static final Outcome SHOWN = new Outcome(true, "");
        private static final Outcome CLIPPED = new Outcome(true, "", true);

        Outcome(boolean shown, String problem) {
            this(shown, problem, false);
        }
    }

    /** While this stays the same, a tile's frames can be compared. */
    private record Take(Picture picture, Projection projection, Treatment treatment) {}

    private final Quad quad = new Quad();
    private final PicturePainter pictures;
    private final PassRunner runner;

    public VideoPainter(RenderPath path, TexturePool pool) {
        pictures = new PicturePainter(path, quad, pool);
        runner = new PassRunner(quad, pool, path);
    }

    /** For one tile, which closes it. */
    public EffectChain newChain() {
        return new EffectChain(runner);
    }

    /**
     * Covers the placed area of the framebuffer, which is bound, unless the outcome says otherwise.
     *
     * @param request what the tile asks for now; its textures may still hold what it asked for before
     * @param needed the part of the area that must be painted
     */
    public Outcome paint(
            TilePicture textures,
            FrameRequest request,
            Treatment wanted,
            EffectChain chain,
            Projection.Placed placed,
            Rect needed,
            Framebuffer onto) {
        TilePicture.Content content = Objects.requireNonNull(textures.content());
        // Only here is it certain which picture is drawn.
        Treatment treatment = wanted.at(content.stamp().takenNanos());
        Outcome withheld = withhold(content, request, treatment);
        if (withheld != null) {
            return withheld;
        }
        if (treatment.runsEffects()) {
            EffectChain.Run run = begin(textures, request, treatment, chain, placed, onto);
            run.steps().forEach(step -> step.draw().accept(Band.ALL));
            return new Outcome(true, run.problem());
        }
        chain.close();
        Picture picture = treatment.color().over(content.picture());
        Mapping mapping =
                new Mapping(request.projection(), partOf(content, request, picture, placed), onto, placed.area());
        boolean clipped =
                pictures.draw(textures, picture, treatment, isScaled(content, request, picture), mapping, needed);
        return clipped ? Outcome.CLIPPED : Outcome.SHOWN;
    }

    /** Whether {@link #paint} would show the picture, and run effects on it. */
    public boolean runsEffects(TilePicture.Content content, FrameRequest request, Treatment wanted) {
        return wanted.runsEffects()
                && withhold(content, request, wanted.at(content.stamp().takenNanos())) == null;
    }

    /** Null if the picture may be shown. */
    private @Nullable Outcome withhold(TilePicture.Content content, FrameRequest request, Treatment treatment) {
        if (isCut(content)
                && (!treatment.masks().isEmpty() || request.projection().isDewarped())) {
            return new Outcome(false, "");
        }
        String refusal = pictures.prepare(treatment.masks());
        return refusal.isEmpty() ? null : new Outcome(false, refusal);
    }

    /**
     * The steps that {@link #paint} would take for a picture that {@link #runsEffects}. The textures may not change until
     * they are done.
     *
     * @param treatment as it is at the picture's time
     */
    public EffectChain.Run begin(
            TilePicture textures,
            FrameRequest request,
            Treatment treatment,
            EffectChain chain,
            Projection.Placed placed,
            Framebuffer onto) {
        TilePicture.Content content = Objects.requireNonNull(textures.content());
        Picture picture = treatment.color().over(content.picture());
        Projection projection = request.projection();
        Region part = partOf(content, request, picture, placed);
        chain.prepare(
                new Take(picture, projection, treatment),
                placed.area().size(),
                () -> new PassGraph(
                        treatment.effects(),
                        treatment.inspection() == null
                                ? null
                                : treatment.inspection().words()));
        return chain.begin(
                content.stamp(),
                first -> pictures.draw(
                        textures,
                        picture,
                        treatment,
                        false,
                        new Mapping(projection, part, first, Rect.of(first.size())),
                        Rect.of(first.size())),
                PicturePainter.drawsInBands(textures, treatment),
                onto,
                placed.area());
    }

    private static Region partOf(
            TilePicture.Content content, FrameRequest request, Picture picture, Projection.Placed placed) {
        return isScaled(content, request, picture) || isCut(content) ? Region.WHOLE : placed.source();
    }

    private static boolean isCut(TilePicture.Content content) {
        return !content.region().equals(Region.WHOLE);
    }

    private static boolean isScaled(TilePicture.Content content, FrameRequest request, Picture picture) {
        return content.format() == PixelFormat.RGB32 && request.pathFor(picture) == RenderPath.SOFTWARE;
    }

    /** The pixels in the host's memory that {@link #paint} would only copy into the area, if there are such. Borrowed. */
    public static @Nullable Pixels plainCopy(TilePicture textures, FrameRequest request, Treatment wanted, Rect area) {
        TilePicture.Content content = Objects.requireNonNull(textures.content());
        Treatment treatment = wanted.at(content.stamp().takenNanos());
        Pixels kept = PicturePainter.keptCopy(textures, treatment, request.projection(), area);
        return kept != null && isScaled(content, request, treatment.color().over(content.picture())) ? kept : null;
    }

    @Override
    public void close() {
        runner.close();
        pictures.close();
        quad.close();
    }
}
