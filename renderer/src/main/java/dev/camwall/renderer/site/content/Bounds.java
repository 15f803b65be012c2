package dev.camwall.renderer.site.content;

/** A box in site coordinates. It is finite, and may be flat or a single point. */
public record Bounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {}
