package dev.camwall.renderer.geometry;

/** A tile's place in a grid, counted from 0, and the cells that it spans. */
public record Cell(int column, int row, int columns, int rows) {}
