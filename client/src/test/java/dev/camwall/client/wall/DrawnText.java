package dev.camwall.client.wall;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import dev.camwall.renderer.text.TextWidths;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of a scene's panels, where the renderer puts it.
 *
 * @param ink what its letters cover
 * @param coveredBy the opaque grounds that are drawn after it
 */
record DrawnText(String words, Rect ink, boolean isCut, List<Rect> coveredBy) {
    private static final int NEARLY_OPAQUE = 0xE0;

    /** Back to front. */
    static List<DrawnText> in(Scene scene) {
        List<DrawnText> texts = new ArrayList<>();
        scene.panels().stream().flatMap(panel -> panel.shapes().stream()).forEach(shape -> {
            if (shape instanceof Shape.Box box) {
                cover(texts, box.area(), box.argb());
            } else if (shape instanceof Shape.Pill pill) {
                int padding = pill.text().style().sizePixels() * 2 / 3;
                DrawnText text = of(pill.text(), padding);
                Rect area = pill.text().area();
                cover(
                        texts,
                        new Rect(text.ink.x() - padding, area.y(), text.ink.width() + 2 * padding, area.height()),
                        pill.argb());
                texts.add(text);
            } else if (shape instanceof Shape.Text text) {
                texts.add(of(text, 0));
            }
        });
        if (!scene.alert().isEmpty()) {
            // The renderer's own corner, which lies over every panel.
            Rect corner = new Rect(0, scene.size().height() - 21, scene.size().width() - 45, 21);
            TextStyle style = new TextStyle(true, Math.round(scene.size().height() / 56f));
            texts.add(of(new Shape.Text(corner, "⚠ " + scene.alert(), style, Shape.Align.RIGHT, 0), 0));
        }
        texts.removeIf(text -> text.words.isBlank());
        return texts;
    }

    private static void cover(List<DrawnText> texts, Rect ground, int argb) {
        if (argb >>> 24 >= NEARLY_OPAQUE) {
            texts.stream().filter(text -> text.ink.overlaps(ground)).forEach(text -> text.coveredBy.add(ground));
        }
    }

    private static DrawnText of(Shape.Text text, int padding) {
        Rect room = text.area().inset(padding, 0);
        int wanted = TextWidths.of(text.words(), text.style());
        int width = Math.max(0, Math.min(wanted, room.width()));
        int left = switch (text.align()) {
            case LEFT -> room.x();
            case CENTRE -> room.x() + (room.width() - width) / 2;
            case RIGHT -> room.right() - width;
        };
        int height = text.style().sizePixels();
        return new DrawnText(
                text.words(),
                new Rect(left, room.y() + (room.height() - height) / 2, width, height),
                wanted > room.width(),
                new ArrayList<>());
    }

    /** Whether both are seen in one place. The other is in front. */
    boolean collidesWith(DrawnText other) {
        return ink.overlaps(other.ink) && !isCovered(ink.intersection(other.ink));
    }

    boolean isCovered(Rect part) {
        return coveredBy.stream().anyMatch(ground -> ground.intersection(part).equals(part));
    }
}
