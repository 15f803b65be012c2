/** What an operator does at a window, free of the window system's own terms. */
@NullMarked
package dev.camwall.renderer.input;

import org.jspecify.annotations.NullMarked;
