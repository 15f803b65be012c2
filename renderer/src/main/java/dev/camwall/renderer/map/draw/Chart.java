package dev.camwall.renderer.map.draw;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.map.model.GpuModel;
import dev.camwall.renderer.map.model.ModelPainter;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.slice.Step;
import java.util.ArrayList;
import java.util.List;

/** One model and its markers in a tile, in one view or four. What touches GL may throw a {@link GlException}. */
final class Chart implements AutoCloseable {
    private final Studio studio;
    private final GpuModel model;
    private final ModelPainter painter;
    private final List<Backdrop> backdrops = new ArrayList<>();
    private List<MarkerLayout> layouts = List.of();

    /** Takes ownership of the model. */
    Chart(Model source, Studio studio) {
        this.studio = studio;
        model = new GpuModel(source, studio.pool, studio.onGpu);
        painter = new ModelPainter(model, studio.programs, studio.pool, studio.slicer.isOn());
    }

    GpuModel model() {
        return model;
    }

    /** Returns the words that go over it. */
    List<Shape> layOut(MapTile tile, float scale) {
        layouts = partsOf(tile).stream()
                .map(projector -> MarkerLayout.of(tile, projector, studio.overlay, scale))
                .toList();
        return layouts.stream()
                .flatMap(layout -> layout.names().shapes().stream())
                .toList();
    }

    private List<Projector> partsOf(MapTile tile) {
        return tile.viewpoint().parts(tile.bounds(), tile.around(model.bounds())).stream()
                .filter(projector -> !projector.area().isEmpty())
                .toList();
    }

    /** Whether the backdrops that it has can stay up while those of this tile are drawn. */
    boolean fits(MapTile tile) {
        return partsOf(tile).stream()
                .map(projector -> projector.area().size())
                .toList()
                .equals(backdrops.stream().map(Backdrop::size).toList());
    }

    /** What must be drawn for the tile's backdrops, which may be nothing. Call {@link #flip} after that. */
    List<Step> steps(MapTile tile, float scale) {
        List<Projector> parts = partsOf(tile);
        if (!fits(tile)) {
            dropBackdrops();
            parts.forEach(part -> backdrops.add(new Backdrop(studio, part.area().size())));
        }
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            List<Pin> pins = Pin.of(tile.markers(), parts.get(i), tile.editing());
            steps.addAll(backdrops.get(i).steps(parts.get(i), pins, scale, painter));
        }
        return steps;
    }

    void flip() {
        backdrops.forEach(Backdrop::flip);
    }

    /** As it was last laid out, on the backdrops of that tile. Leaves the framebuffer bound. */
    void paint(MapTile tile, Framebuffer onto) {
        onto.bind();
        if (layouts.size() != 1) {
            onto.clear(tile.bounds(), Theme.UNLIT);
        }
        for (int i = 0; i < layouts.size(); i++) {
            MarkerLayout layout = layouts.get(i);
            Rect area = layout.projector().area();
            onto.blit(backdrops.get(i).picture(), area);
            studio.sketches().paint(layout.markers(tile.pulse()), area, onto, area);
        }
    }

    private void dropBackdrops() {
        backdrops.forEach(Backdrop::close);
        backdrops.clear();
    }

    Pick pick(int x, int y) {
        return layouts.stream()
                .filter(layout -> layout.projector().area().contains(x, y))
                .findFirst()
                .map(layout -> layout.pick(x, y, studio.sketches()))
                .orElse(Pick.NOTHING);
    }

    @Override
    public void close() {
        dropBackdrops();
        painter.close();
        model.close();
    }
}
