package dev.camwall.media.presentation;

/** A place, to the right of a top left corner and down from it. */
public record Point(double x, double y) {}
