/**
 * Draws site maps and picks from them. Render thread only.
 *
 * <p>Each view is kept in layers, and only those above a change are drawn again: the model, then the cones and stalks,
 * then on the screen the markers and their labels.
 */
@NullMarked
package dev.camwall.renderer.map.draw;

import org.jspecify.annotations.NullMarked;
