package dev.camwall.media.presentation;

/**
 * A line of the user's own over a picture.
 *
 * @param x from 0 against the left edge to 1 against the right, and y likewise from the top
 * @param size a fraction of the picture's height
 */
public record Inscription(String words, double x, double y, double size, int argb) {}
