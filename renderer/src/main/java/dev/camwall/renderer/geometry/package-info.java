/** Rectangles and grids, with no GL in them. */
package dev.camwall.renderer.geometry;
