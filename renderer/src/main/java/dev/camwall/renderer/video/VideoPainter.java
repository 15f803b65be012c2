package dev.camwall.renderer.video;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.Region;
import dev.camwall.renderer.effect.Chain;
import dev.camwall.renderer.effect.PassGraph;
import dev.camwall.renderer.effect.Workshop;
import dev.camwall.renderer.geometry.Circle;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.CompileException;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.gl.Quad;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.handover.Request;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Inspection;
import dev.camwall.renderer.scene.Mask;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.upload.TilePicture;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes tiles' pictures from their textures through masks and effects. Render thread only. */
public final class VideoPainter implements AutoCloseable {
    /** What became of a picture, and what the operator should know of it, or nothing. */
    public record Outcome(boolean shown, String problem) {
        public static final Outcome SHOWN = new Outcome(true, "");
    }

    /** While this stays the same, a tile's frames can be compared. */
    private record Take(Picture picture, Projection projection, Treatment treatment) {}

    private static final String WITHHELD = "A privacy mask cannot be drawn, so its picture is withheld";
    private static final int BETWEEN_PARTS = 0x000000;

    private final TexturePool pool;
    private final Quad quad = new Quad();
    private final Converter converter;
    private final Workshop workshop;
    private @Nullable MaskPainter masks;
    private @Nullable String masksRefused;

    public VideoPainter(RenderPath path, TexturePool pool) {
        this.pool = pool;
        converter = new Converter(quad, pool);
        workshop = new Workshop(quad, pool, path);
        if (path == RenderPath.SHADER) {
            converter.prepare();
        }
    }

    /** For one tile, which closes it. */
    public Chain newChain() {
        return new Chain(workshop);
    }

    /**
     * Covers the placed area of the framebuffer, which is bound, unless the outcome says otherwise.
     *
     * @param request what the tile asks for now; its textures may still hold what it asked for before
     */
    public Outcome paint(
            TilePicture textures,
            Request request,
            Treatment treatment,
            Chain chain,
            Projection.Placed placed,
            Framebuffer onto) {
        TilePicture.Content content = Objects.requireNonNull(textures.content());
        boolean cut = !content.region().equals(Region.WHOLE);
        if (cut && (!treatment.masks().isEmpty() || request.projection().isDewarped())) {
            return new Outcome(false, "");
        }
        if (!treatment.masks().isEmpty() && !prepareMasks(treatment.masks())) {
            return new Outcome(false, WITHHELD + (masksRefused == null ? "" : ": " + masksRefused));
        }
        Picture picture = treatment.color().over(content.picture());
        boolean scaled = content.format() == PixelFormat.RGB32 && request.pathFor(picture) == RenderPath.SOFTWARE;
        Projection projection = request.projection();
        Region part = scaled || cut ? Region.WHOLE : placed.source();
        if (treatment.effects().isEmpty() || treatment.inspection() instanceof Inspection.Plane) {
            chain.close();
            drawMasked(textures, picture, treatment, scaled, new Mapping(projection, part, onto, placed.area()));
            return Outcome.SHOWN;
        }
        chain.prepare(
                new Take(picture, projection, treatment),
                placed.area().size(),
                () -> new PassGraph(
                        treatment.effects(),
                        treatment.inspection() == null
                                ? null
                                : treatment.inspection().words()));
        return new Outcome(
                true,
                chain.run(
                        content.stamp(),
                        first -> drawMasked(
                                textures,
                                picture,
                                treatment,
                                false,
                                new Mapping(projection, part, first, Rect.of(first.size()))),
                        onto,
                        placed.area()));
    }

    private boolean prepareMasks(List<Mask> wanted) {
        if (masks == null && masksRefused == null) {
            try {
                masks = new MaskPainter(quad, pool);
            } catch (CompileException refused) {
                masksRefused = refused.log().lines().findFirst().orElse("");
            }
        }
        return masks != null && MaskPainter.canDraw(wanted);
    }

    /** What the workers have scaled and converted is only copied, unless it must be turned. */
    private void drawMasked(
            TilePicture textures, Picture picture, Treatment treatment, boolean scaled, Mapping mapping) {
        boolean converted = Objects.requireNonNull(textures.content()).format().isRgb()
                && !picture.color().isRgb();
        ColorSpace color = converted ? ColorSpace.RGB : picture.color();
        Inspection.Plane plane = treatment.inspection() instanceof Inspection.Plane alone ? alone : null;
        if (mapping.projection().isDewarped()) {
            drawDewarped(textures, picture, treatment.masks(), color, plane, mapping);
            return;
        }
        if (scaled && mapping.projection().isUpright()) {
            mapping.onto().blit(textures.texture(0).framebuffer(), mapping.area());
        } else {
            converter.draw(textures, color, plane, mapping);
        }
        if (!treatment.masks().isEmpty()) {
            Objects.requireNonNull(masks)
                    .draw(
                            treatment.masks(),
                            coarsest(textures, picture),
                            mapping,
                            other -> converter.draw(textures, color, plane, other));
        }
    }

    private void drawDewarped(
            TilePicture textures,
            Picture picture,
            List<Mask> hidden,
            ColorSpace color,
            Inspection.@Nullable Plane plane,
            Mapping mapping) {
        MaskPainter.Stencil stencil = null;
        if (!hidden.isEmpty()) {
            Consumer<Mapping> round = other -> converter.draw(textures, color, plane, other);
            stencil = Objects.requireNonNull(masks).stencil(hidden, coarsest(textures, picture), textures, round);
            mapping.onto().bind();
        }
        Dewarp view = Objects.requireNonNull(mapping.projection().dewarp());
        if (view.kind().parts() > 1) {
            mapping.onto().clear(mapping.area(), BETWEEN_PARTS);
        }
        Circle circle = Circle.of(view.lens(), mapping.projection(), picture);
        for (int part = 0; part < view.kind().parts(); part++) {
            converter.draw(
                    textures,
                    color,
                    plane,
                    new Dewarper(circle, view.gaze(part, mapping.area()), mapping.onto(), stencil));
        }
    }

    private static Size coarsest(TilePicture textures, Picture picture) {
        Size size = textures.texture(0).size();
        return new Size(Math.min(size.width(), picture.width()), Math.min(size.height(), picture.height()));
    }

    @Override
    public void close() {
        if (masks != null) {
            masks.close();
        }
        workshop.close();
        converter.close();
        quad.close();
    }
}
