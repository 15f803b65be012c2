package dev.camwall.renderer.overlay;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.Line;
import dev.camwall.renderer.text.Typesetter;

/** Lays out the shapes of a panel. */
record PanelArtist(DrawingBuilder drawing, Typesetter type) {
    void draw(Shape shape) {
        if (shape instanceof Shape.Box box) {
            drawing.fillRounded(box.area(), box.radius(), box.argb());
        } else if (shape instanceof Shape.Outline outline) {
            drawing.outline(outline.area(), outline.thickness(), outline.argb());
        } else if (shape instanceof Shape.Symbol symbol) {
            drawing.stamp(symbol.icon(), symbol.side(), symbol.area(), symbol.argb());
        } else if (shape instanceof Shape.Image image) {
            // It only holds the place. The compositor copies the picture there.
            drawing.fill(image.area(), Theme.PANEL);
        } else if (shape instanceof Shape.Text text) {
            write(text, 0, 0);
        } else if (shape instanceof Shape.Pill pill) {
            write(pill.text(), pill.text().style().sizePixels() * 2 / 3, pill.argb());
        }
    }

    private void write(Shape.Text text, int padding, int backing) {
        Rect area = text.area();
        Line line = type.setWithin(text.words(), text.style(), area.width() - 2 * padding);
        int width = line.widthPixels() + 2 * padding;
        int left = area.x()
                + switch (text.align()) {
                    case LEFT -> 0;
                    case CENTRE -> (area.width() - width) / 2;
                    case RIGHT -> area.width() - width;
                };
        if (padding > 0) {
            drawing.fillRounded(new Rect(left, area.y(), width, area.height()), padding / 2, backing);
        }
        drawing.write(line, left + padding, area, text.argb());
    }
}
