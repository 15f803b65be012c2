package dev.camwall.renderer.map;

/** A place on the screen. The middle of the top left pixel is (0.5, 0.5). */
public record Pixel(double x, double y) {}
