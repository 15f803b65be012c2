package dev.camwall.renderer.text;

/**
 * A shape as one byte of opacity for each pixel, in native memory.
 *
 * @param left from the pen to the first column
 * @param top from the pen up to the first row
 */
public record Coverage(long address, int strideBytes, int width, int height, int left, int top) {}
