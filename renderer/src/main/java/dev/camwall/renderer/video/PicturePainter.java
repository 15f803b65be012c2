package dev.camwall.renderer.video;

import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Mask;
import dev.camwall.renderer.geometry.Circle;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Gaze;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.CompileException;
import dev.camwall.renderer.gl.Quad;
import dev.camwall.renderer.handover.BufferPool;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.scene.Inspection;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.upload.TilePicture;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a picture with its masks, scaled or dewarped, in the cheapest way that will do. Render thread only. */
final class PicturePainter implements AutoCloseable {
    /** One picture, and how its textures are to be read. */
    private record Source(
            TilePicture textures,
            Picture picture,
            ColorSpace color,
            Inspection.@Nullable Plane plane,
            List<Mask> masks) {
        MaskPainter.Shapes shapes() {
            return shapesOf(masks, textures.texture(0).size(), picture);
        }
    }

    private static final String WITHHELD = "A privacy mask cannot be drawn, so its picture is withheld";
    private static final int BETWEEN_PARTS = 0x000000;

    private final Quad quad;
    private final TexturePool pool;
    private final BufferPool buffers;
    private final Converter converter;
    private final CpuWarper warper;
    private final HostCopier copier;
    private @Nullable MaskPainter masks;
    private @Nullable String masksRefused;

    PicturePainter(RenderPath path, Quad quad, TexturePool pool, BufferPool buffers) {
        this.buffers = buffers;
        this.quad = quad;
        this.pool = pool;
        converter = new Converter(quad, pool);
        warper = new CpuWarper(pool);
        copier = new HostCopier(pool);
        if (path == RenderPath.SHADER) {
            converter.prepare();
        }
    }

    /** Call before drawing with these masks. Returns why they cannot be drawn, or nothing. */
    String prepare(List<Mask> wanted) {
        if (wanted.isEmpty()) {
            return "";
        }
        if (masks == null && masksRefused == null) {
            try {
                masks = new MaskPainter(quad, pool);
            } catch (CompileException refused) {
                masksRefused = refused.log().lines().findFirst().orElse("");
            }
        }
        return masks != null && MaskPainter.canDraw(wanted)
                ? ""
                : WITHHELD + (masksRefused == null ? "" : ": " + masksRefused);
    }

    /**
     * The mapping's framebuffer is bound. Returns whether it has painted only the needed part of the area.
     *
     * @param scaled the workers have scaled and converted it, so it is only copied, unless it must be turned
     */
    boolean draw(
            TilePicture textures, Picture picture, Treatment treatment, boolean scaled, Mapping mapping, Rect needed) {
        Pixels copied = scaled ? keptCopy(textures, treatment, mapping.projection(), mapping.area()) : null;
        if (copied != null) {
            mapping.onto().bind();
            copier.copy(copied, mapping.area(), needed, mapping.onto());
            return true;
        }
        boolean converted = Objects.requireNonNull(textures.content()).format().isRgb()
                && !picture.color().isRgb();
        Source source = new Source(
                textures,
                picture,
                converted ? ColorSpace.RGB : picture.color(),
                treatment.inspection() instanceof Inspection.Plane alone ? alone : null,
                treatment.masks());
        // Masks are left to the shaders, for whose filters their margins are made.
        Pixels pixels =
                source.masks.isEmpty() && source.plane == null ? textures.pixels(TilePicture.Keep.TO_WARP) : null;
        if (pixels == null) {
            textures.fillTextures();
        }
        if (mapping.projection().isDewarped()) {
            dewarp(source, pixels, mapping);
        } else if (pixels != null) {
            warper.draw(pixels, mapping);
        } else if (scaled && isPlainCopy(source, mapping)) {
            mapping.onto().copy(textures.texture(0).framebuffer(), mapping.area(), needed);
            return true;
        } else {
            scale(source, scaled, mapping);
        }
        return false;
    }

    /**
     * The kept pixels of a picture that the workers have scaled, if the area is to show just those. With masks, it is a
     * masked copy of them. Leaves any framebuffer bound.
     */
    @Nullable
    Pixels keptCopy(TilePicture textures, Treatment treatment, Projection projection, Rect area) {
        Pixels kept = textures.pixels(TilePicture.Keep.TO_COPY);
        if (kept == null
                || !needsNoShader(treatment, projection)
                || kept.width() != area.width()
                || kept.height() != area.height()) {
            return null;
        }
        if (treatment.masks().isEmpty()) {
            return kept;
        }
        TilePicture.Content content = Objects.requireNonNull(textures.content());
        MaskPainter.Shapes shapes = shapesOf(treatment.masks(), area.size(), content.picture());
        return Objects.requireNonNull(masks).maskedCopy(kept, content.region(), shapes, textures, buffers);
    }

    /** Of a picture that the workers have scaled. */
    static boolean needsNoShader(Treatment treatment, Projection projection) {
        return projection.isUpright()
                && !projection.isDewarped()
                && treatment.isPlain()
                && !Mask.anyPixelated(treatment.masks());
    }

    private static MaskPainter.Shapes shapesOf(List<Mask> masks, Size held, Picture picture) {
        return new MaskPainter.Shapes(
                masks, new Size(Math.min(held.width(), picture.width()), Math.min(held.height(), picture.rows())));
    }

    private static boolean isPlainCopy(Source source, Mapping mapping) {
        Rect area = mapping.area();
        return mapping.projection().isUpright()
                && source.masks.isEmpty()
                && source.textures.texture(0).hasSize(area.width(), area.height());
    }

    private void scale(Source source, boolean scaled, Mapping mapping) {
        if (scaled && mapping.projection().isUpright()) {
            Texture picture = source.textures.texture(0);
            if (picture.size().equals(mapping.area().size())) {
                mapping.onto().blit(picture.framebuffer(), mapping.area());
            } else {
                Stretcher.draw(picture, mapping.onto(), mapping.area(), pool);
            }
        } else {
            convert(source, mapping);
        }
        if (!source.masks.isEmpty()) {
            Region held = Objects.requireNonNull(source.textures.content()).region();
            Mapping onPicture =
                    new Mapping(mapping.projection(), held.part(mapping.part()), mapping.onto(), mapping.area());
            Objects.requireNonNull(masks).draw(source.shapes(), blocksOf(source), onPicture);
        }
    }

    private Texture blocksOf(Source source) {
        return Objects.requireNonNull(masks)
                .blocks(source.shapes(), source.textures, source, other -> convert(source, other));
    }

    private void convert(Source source, Mapping mapping) {
        converter.draw(source.textures, source.color, source.plane, mapping);
    }

    private void dewarp(Source source, @Nullable Pixels pixels, Mapping mapping) {
        MaskPainter.Stencil stencil = null;
        if (!source.masks.isEmpty()) {
            stencil = Objects.requireNonNull(masks).stencil(source.shapes(), blocksOf(source), source.textures);
            mapping.onto().bind();
        }
        Dewarp view = Objects.requireNonNull(mapping.projection().dewarp());
        if (view.kind().parts() > 1) {
            mapping.onto().clear(mapping.area(), BETWEEN_PARTS);
        }
        Circle circle = Circle.of(view.lens(), mapping.projection(), source.picture);
        for (int part = 0; part < view.kind().parts(); part++) {
            Gaze gaze = view.gaze(part, mapping.area());
            if (pixels != null) {
                warper.draw(pixels, circle, gaze, mapping.onto());
            } else {
                converter.draw(
                        source.textures,
                        source.color,
                        source.plane,
                        new Dewarper(circle, gaze, mapping.onto(), stencil));
            }
        }
    }

    @Override
    public void close() {
        if (masks != null) {
            masks.close();
        }
        warper.close();
        copier.close();
        converter.close();
    }
}
