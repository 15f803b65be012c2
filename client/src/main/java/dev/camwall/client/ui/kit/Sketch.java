package dev.camwall.client.ui.kit;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The panels of one moment, and what a click on each part of them does. */
public final class Sketch {
    private record Zone(Rect area, Runnable onClick) {}

    private record WheelZone(Rect area, DoubleConsumer onNotches) {}

    private final List<Panel> panels = new ArrayList<>();
    private final List<Zone> zones = new ArrayList<>();
    private final List<Zone> menuZones = new ArrayList<>();
    private final List<WheelZone> wheelZones = new ArrayList<>();
    private @Nullable Drag begun;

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

    /** Like {@link #onClick}, for a control that follows the pointer until the button comes up. */
    public void onDrag(Rect area, Supplier<Drag> begin) {
        onClick(area, () -> begun = begin.get());
    }

    /** The drag that {@link #click} has begun, if any. */
    public @Nullable Drag begun() {
        return begun;
    }

    public void onWheel(Rect area, DoubleConsumer onNotches) {
        wheelZones.add(new WheelZone(area, onNotches));
    }

    /** False if no control there takes the wheel. */
    public boolean scroll(int x, int y, double notches) {
        Optional<WheelZone> top =
                wheelZones.stream().filter(zone -> zone.area.contains(x, y)).reduce((under, over) -> over);
        top.ifPresent(zone -> zone.onNotches.accept(notches));
        return top.isPresent();
    }

    /** False if the click is on no control. */
    public boolean click(int x, int y) {
        return runTop(zones, x, y);
    }

    /** For a control that has a menu of its own. */
    public void onMenu(Rect area, Runnable open) {
        menuZones.add(new Zone(area, open));
    }

    /** False if no control there has a menu. */
    public boolean openMenu(int x, int y) {
        return runTop(menuZones, x, y);
    }

    private static boolean runTop(List<Zone> zones, int x, int y) {
        Optional<Zone> top =
                zones.stream().filter(zone -> zone.area.contains(x, y)).reduce((under, over) -> over);
        top.ifPresent(zone -> zone.onClick.run());
        return top.isPresent();
    }

    public List<Panel> panels() {
        return panels;
    }
}
