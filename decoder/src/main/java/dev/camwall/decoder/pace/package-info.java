/** Hands on a container's pictures when they are due, and holds a live one to its edge. */
@NullMarked
package dev.camwall.decoder.pace;

import org.jspecify.annotations.NullMarked;
