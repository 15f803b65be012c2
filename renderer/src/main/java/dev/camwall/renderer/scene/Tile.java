package dev.camwall.renderer.scene;

import dev.camwall.renderer.geometry.Cell;
import dev.camwall.renderer.handover.TileTarget;

/** One camera's place in a scene. A target keeps its picture from scene to scene, and is in each at most once. */
public record Tile(TileTarget target, Cell cell, Caption caption) {}
