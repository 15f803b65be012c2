package dev.camwall.renderer.overlay;

import dev.camwall.renderer.geometry.Rect;

/** An opaque drawing along a tile's edge. It stays as it is while only its inside is painted. */
public record Border(Rect inside, Drawing drawing) {}
