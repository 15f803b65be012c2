package dev.camwall.client.ui.kit;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The panels of one moment, and what a click on each part of them does. */
public final class Sketch {
    private record Zone(Rect area, Runnable onClick) {}

    private final List<Panel> panels = new ArrayList<>();
    private final List<Zone> zones = new ArrayList<>();

    public void add(List<Shape> shapes) {
        panels.add(new Panel(shapes));
    }

    public void add(Shape shape) {
        add(List.of(shape));
    }

    /** It lies over the zones that were added before. */
    public void onClick(Rect area, Runnable action) {
        zones.add(new Zone(area, action));
    }

    /** False if the click is on no control. */
    public boolean click(int x, int y) {
        Optional<Zone> top =
                zones.stream().filter(zone -> zone.area.contains(x, y)).reduce((under, over) -> over);
        top.ifPresent(zone -> zone.onClick.run());
        return top.isPresent();
    }

    public List<Panel> panels() {
        return panels;
    }
}
