package dev.camwall.renderer.video;

import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Mask;
import dev.camwall.renderer.effect.EffectChain;
import dev.camwall.renderer.effect.PassGraph;
import dev.camwall.renderer.effect.PassRunner;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.geometry.Trim;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Quad;
import dev.camwall.renderer.handover.BufferPool;
import dev.camwall.renderer.handover.FrameRequest;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.slice.Band;
import dev.camwall.renderer.slice.Step;
import dev.camwall.renderer.upload.TilePicture;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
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

    /**
     * One picture's drawing, to be run in slices.
     *
     * @param problem after the steps, what the operator should know of the picture, or nothing
     */
    public record Work(List<Step> steps, Supplier<String> problem) {}

    /** While this stays the same, a tile's frames can be compared. */
    private record Take(Picture picture, Projection projection, Treatment treatment) {}

    /** A shader on the CPU draws about so many in a few milliseconds, which is not worth slicing. */
    private static final double FEW_PIXELS = 480 * 270;

    private final Quad quad = new Quad();
    private final TexturePool pool;
    private final PicturePainter pictures;
    private final PassRunner runner;

    public VideoPainter(RenderPath path, TexturePool pool, BufferPool buffers) {
        this.pool = pool;
        pictures = new PicturePainter(path, quad, pool, buffers);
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
            EffectChain.Run run = beginEffects(textures, request, treatment, chain, placed, onto);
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

    /** The same with no effects, and for a large area with fewer pixels, which are then stretched. */
    public Outcome paintRoughly(
            TilePicture textures,
            FrameRequest request,
            Treatment wanted,
            EffectChain chain,
            Projection.Placed placed,
            Framebuffer onto) {
        Rect area = placed.area();
        int coarser = (int) Math.round(Math.sqrt(area.width() * area.height() / FEW_PIXELS));
        if (coarser <= 1) {
            return paint(textures, request, wanted.plain(), chain, placed, area, onto);
        }
        Rect small = new Rect(0, 0, Math.max(1, area.width() / coarser), Math.max(1, area.height() / coarser));
        try (Texture rough = pool.lease(TextureFormat.BGRA, small.size())) {
            rough.framebuffer().bind();
            Projection.Placed shrunk = new Projection.Placed(small, placed.seen(), placed.source());
            Outcome outcome = paint(textures, request, wanted.plain(), chain, shrunk, small, rough.framebuffer());
            onto.bind();
            Stretcher.draw(rough, onto, area, pool);
            return new Outcome(outcome.shown(), outcome.problem());
        }
    }

    /** Whether {@link #paint} would show the picture, and run effects on it, or do more than copy it into a large area. */
    public boolean isCostly(TilePicture.Content content, FrameRequest request, Treatment wanted, Size area) {
        Treatment treatment = wanted.at(content.stamp().takenNanos());
        boolean quick = area.width() * area.height() <= FEW_PIXELS
                || (isScaled(content, request, treatment.color().over(content.picture()))
                        && PicturePainter.needsNoShader(treatment, request.projection()));
        return (treatment.runsEffects() || !quick) && withhold(content, request, treatment) == null;
    }

    /** Null if the picture may be shown. */
    private @Nullable Outcome withhold(TilePicture.Content content, FrameRequest request, Treatment treatment) {
        if (isCut(content) && (request.projection().isDewarped() || !canPlace(treatment.masks(), content))) {
            return new Outcome(false, "");
        }
        String refusal = pictures.prepare(treatment.masks());
        return refusal.isEmpty() ? null : new Outcome(false, refusal);
    }

    /** Of a cut picture. Blocks need all of it, and a part that is cut at whole samples is further off than a trimmed one. */
    private static boolean canPlace(List<Mask> masks, TilePicture.Content content) {
        return masks.isEmpty()
                || (content.format() == PixelFormat.RGB32
                        && Trim.couldLeave(content.region())
                        && !Mask.anyPixelated(masks));
    }

    /**
     * What {@link #paint} would do for a picture that {@link #isCostly}. The textures may not change until it is done.
     *
     * @param treatment as it is at the picture's time
     */
    public Work begin(
            TilePicture textures,
            FrameRequest request,
            Treatment treatment,
            EffectChain chain,
            Projection.Placed placed,
            Framebuffer onto) {
        if (treatment.runsEffects()) {
            EffectChain.Run run = beginEffects(textures, request, treatment, chain, placed, onto);
            return new Work(run.steps(), run::problem);
        }
        Step all = new Step(List.of(treatment, placed.area()), placed.area().height(), band -> {
            Framebuffer rows = band.of(onto);
            rows.bind();
            paint(textures, request, treatment, chain, placed, rows.writable(), rows);
        });
        return new Work(List.of(all), () -> "");
    }

    private EffectChain.Run beginEffects(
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

    /**
     * The pixels in the host's memory that {@link #paint} would only copy into the area, if there are such. They have
     * their masks, and are borrowed. Leaves any framebuffer bound.
     */
    public @Nullable Pixels plainCopy(TilePicture textures, FrameRequest request, Treatment wanted, Rect area) {
        TilePicture.Content content = Objects.requireNonNull(textures.content());
        Treatment treatment = wanted.at(content.stamp().takenNanos());
        return isScaled(content, request, treatment.color().over(content.picture()))
                        && withhold(content, request, treatment) == null
                ? pictures.keptCopy(textures, treatment, request.projection(), area)
                : null;
    }

    @Override
    public void close() {
        runner.close();
        pictures.close();
        quad.close();
    }
}
