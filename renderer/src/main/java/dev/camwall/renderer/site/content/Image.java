package dev.camwall.renderer.site.content;

import java.nio.ByteBuffer;

/**
 * Pixels of sRGB with straight alpha, four bytes each, the top row first. Uploaded as they are, v = 0 is the top.
 *
 * @param rgba borrowed from the {@link Model}
 */
public record Image(int width, int height, ByteBuffer rgba) {}
