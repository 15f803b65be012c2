package dev.camwall.renderer.overlay;

import dev.camwall.renderer.geometry.Rect;

/** An opaque drawing. It can be painted again over itself, or over a tile that has covered part of it. */
public record Badge(Rect area, Drawing drawing) {}
