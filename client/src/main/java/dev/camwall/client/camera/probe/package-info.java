/** Tries one stream once, and says what came or why nothing did. */
@NullMarked
package dev.camwall.client.camera.probe;

import org.jspecify.annotations.NullMarked;
