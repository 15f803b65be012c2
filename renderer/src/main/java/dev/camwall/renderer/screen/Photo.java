package dev.camwall.renderer.screen;

import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;

/**
 * One picture of a camera, and when it was taken. The holder closes the still.
 *
 * @param drawNanos for how long it kept the render thread from the tiles
 */
public record Photo(Still still, Stamp stamp, long drawNanos) {}
