package dev.camwall.renderer.map.draw;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.map.model.ModelPainter;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.pool.Texture;
import dev.camwall.renderer.pool.TextureFormat;
import dev.camwall.renderer.slice.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What lies under one view's markers, kept in textures: the bare model, and the model with cones and stalks. */
final class Backdrop implements AutoCloseable {
    private record View(Projector projector, float scale) {}

    private final Studio studio;
    private final Texture bare;
    private Texture coned;

    /** Where steps draw. It is another texture only if they come in slices, since the last picture stays up meanwhile. */
    private Texture next;

    /** Null while steps are under way, or were given up. */
    private @Nullable View bareView;

    private @Nullable List<Pin> conedPins;
    private boolean nextIsReady;

    Backdrop(Studio studio, Size size) {
        this.studio = studio;
        bare = studio.pool.lease(TextureFormat.BGRA, size);
        coned = studio.pool.lease(TextureFormat.BGRA, size);
        next = studio.slicer.isOn() ? studio.pool.lease(TextureFormat.BGRA, size) : coned;
    }

    Size size() {
        return bare.size();
    }

    /** The steps that draw the layers which differ from last time. Call {@link #flip} after them. */
    List<Step> steps(Projector projector, List<Pin> pins, float scale, ModelPainter model) {
        View view = new View(projector, scale);
        List<Step> steps = new ArrayList<>();
        if (!view.equals(bareView)) {
            steps.addAll(model.steps(projector, scale, Theme.EMPTY, bare.framebuffer()));
        } else if (pins.equals(conedPins) && !nextIsReady) {
            return steps;
        }
        bareView = null;
        nextIsReady = false;
        Sketch cones = ConeArtist.draw(pins, projector, scale);
        Rect whole = Rect.of(size());
        steps.add(new Step(List.of("cones", size()), whole.height(), band -> {
            Framebuffer onto = band.of(next.framebuffer());
            onto.bind();
            onto.copy(bare.framebuffer(), whole, onto.writable());
            studio.sketches().paint(cones, projector.area(), onto, whole);
            if (band.isLast()) {
                bareView = view;
                conedPins = pins;
                nextIsReady = true;
            }
        }));
        return steps;
    }

    void flip() {
        if (nextIsReady) {
            Texture old = coned;
            coned = next;
            next = old;
            nextIsReady = false;
        }
    }

    /** As it was at the last {@link #flip}. */
    Framebuffer picture() {
        return coned.framebuffer();
    }

    @Override
    public void close() {
        bare.discard();
        coned.discard();
        if (!next.equals(coned)) {
            next.discard();
        }
    }
}
