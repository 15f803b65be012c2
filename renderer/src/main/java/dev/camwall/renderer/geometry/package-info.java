/** Rectangles, grids and lenses, with no GL in them. */
@NullMarked
package dev.camwall.renderer.geometry;

import org.jspecify.annotations.NullMarked;
