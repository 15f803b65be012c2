/**
 * Loads floors in the background, with no OpenGL. In all of its packages, site coordinates are metres: x to the right
 * of the plan, y up the plan, z above the floor.
 */
@NullMarked
package dev.camwall.renderer.site;

import org.jspecify.annotations.NullMarked;
