package dev.camwall.renderer.scene;

import java.util.List;

/** Shapes that come, change and go together, back to front. A change repaints the tiles under them. */
public record Panel(List<Shape> shapes) {
    public Panel {
        shapes = List.copyOf(shapes);
    }

    public static Panel of(Shape... shapes) {
        return new Panel(List.of(shapes));
    }
}
