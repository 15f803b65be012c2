package dev.camwall.renderer.geometry;

/** A tile's place in a grid, counted from 0. */
public record Cell(int column, int row) {}
