package dev.camwall.renderer.scene;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.text.TextStyle;

/** What controls are drawn with. Colours are ARGB. */
public sealed interface Shape {
    /** Where words lie in their area. */
    enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    /** A filled rectangle with round corners. */
    record Box(Rect area, int radius, int argb) implements Shape {}

    /** A line along the inside of the area. */
    record Outline(Rect area, int thickness, int argb) implements Shape {}

    /** One line, cut short if the area is too narrow. */
    record Text(Rect area, String words, TextStyle style, Align align, int argb) implements Shape {}

    /** The text on a box that is just wide enough for it. */
    record Pill(Text text, int argb) implements Shape {}

    /** It fills the area, and lies over all other shapes of every panel. */
    record Image(Rect area, Bitmap bitmap) implements Shape {}

    /** An icon of this side in the middle of the area. */
    record Symbol(Rect area, Icon icon, int side, int argb) implements Shape {}
}
