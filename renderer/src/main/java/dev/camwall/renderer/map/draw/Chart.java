package dev.camwall.renderer.map.draw;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.gl.Framebuffer;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.model.GpuModel;
import dev.camwall.renderer.map.model.ModelPainter;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.site.content.Model;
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
        painter = new ModelPainter(model, studio.programs, studio.pool);
    }

    GpuModel model() {
        return model;
    }

    /** Returns the words that go over it. */
    List<Shape> layOut(MapTile tile, float scale) {
        layouts = tile.viewpoint().parts(tile.bounds(), tile.around(model.bounds())).stream()
                .filter(projector -> !projector.area().isEmpty())
                .map(projector -> MarkerLayout.of(tile, projector, studio.overlay, scale))
                .toList();
        return layouts.stream()
                .flatMap(layout -> layout.names().shapes().stream())
                .toList();
    }

    /** As it was last laid out. Leaves the framebuffer bound. */
    void paint(MapTile tile, Framebuffer onto) {
        if (layouts.size() != 1) {
            onto.clear(tile.bounds(), Theme.UNLIT);
        }
        fitBackdrops();
        for (int i = 0; i < layouts.size(); i++) {
            MarkerLayout layout = layouts.get(i);
            Rect area = layout.projector().area();
            Framebuffer backdrop = backdrops.get(i).of(layout, painter, studio.sketches());
            onto.bind();
            onto.blit(backdrop, area);
            studio.sketches().paint(layout.markers(tile.pulse()), area, onto, area);
        }
    }

    private void fitBackdrops() {
        List<Size> sizes =
                layouts.stream().map(layout -> layout.projector().area().size()).toList();
        if (!sizes.equals(backdrops.stream().map(Backdrop::size).toList())) {
            dropBackdrops();
            sizes.forEach(size -> backdrops.add(new Backdrop(studio.pool, size)));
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
