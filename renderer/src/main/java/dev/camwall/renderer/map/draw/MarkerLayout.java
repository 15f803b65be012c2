package dev.camwall.renderer.map.draw;

import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.overlay.Overlay;
import java.util.ArrayList;
import java.util.List;

/** Where the markers and their names are in one view. The screen and the ID buffer are both drawn from it. */
record MarkerLayout(Projector projector, List<Pin> pins, Labels names, float scale) {
    static MarkerLayout of(MapTile tile, Projector projector, Overlay overlay, float scale) {
        List<Pin> pins = Pin.of(tile.markers(), projector, tile.editing());
        boolean titled = tile.viewpoint().view() == ViewAngle.QUAD;
        return new MarkerLayout(projector, pins, new Labels(pins, projector, titled, overlay, scale), scale);
    }

    Sketch markers(double pulse) {
        return sketch(pulse, new ArrayList<>());
    }

    Pick pick(int x, int y, SketchPainter painter) {
        List<Pick> byId = new ArrayList<>();
        Sketch sketch = sketch(0, byId);
        // On the screen it is the overlay that paints these boxes, after the markers.
        for (Labels.Label label : names.labels()) {
            identify(sketch, new Pick.Camera(label.name()), byId);
            sketch.box(label.box(), label.radius(), 0);
        }
        int id = painter.idAt(sketch, x, y);
        // A context that has just been lost may read back anything.
        return id < byId.size() ? byId.get(id) : Pick.NOTHING;
    }

    /** Fills {@code byId} with what each id stands for. */
    private Sketch sketch(double pulse, List<Pick> byId) {
        Sketch sketch = new Sketch();
        MarkerArtist artist = new MarkerArtist(sketch, scale);
        identify(sketch, Pick.NOTHING, byId);
        pins.stream().filter(pin -> pin.marker().alarmed()).forEach(pin -> artist.pulse(pin, pulse));
        for (Pin pin : pins) {
            pin.knob().ifPresent(knob -> {
                identify(sketch, new Pick.Handle(pin.marker().name()), byId);
                artist.knob(pin, knob);
            });
        }
        for (Pin pin : pins) {
            identify(sketch, new Pick.Camera(pin.marker().name()), byId);
            artist.marker(pin);
        }
        return sketch;
    }

    private static void identify(Sketch sketch, Pick pick, List<Pick> byId) {
        sketch.identify(byId.size());
        byId.add(pick);
    }
}
