package dev.camwall.renderer.map;

/** What is under a pixel of a map. */
public sealed interface Pick {
    Pick NOTHING = new Nothing();

    record Nothing() implements Pick {}

    /** A marker, or its label. */
    record Camera(String name) implements Pick {}

    /** The knob at the end of a marker's cone, which is there while the map is edited. */
    record Handle(String name) implements Pick {}
}
