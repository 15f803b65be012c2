package dev.camwall.renderer.screen;

import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;

/** One picture of a camera at its own size, and when it was taken. The holder closes the still. */
public record Photo(Still still, Stamp stamp) {}
