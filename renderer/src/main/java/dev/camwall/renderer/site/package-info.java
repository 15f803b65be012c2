/**
 * A floor's file to triangles and points in native memory, with no OpenGL. Site coordinates are metres: x to the right
 * of the plan, y up the plan, z above the floor.
 */
@NullMarked
package dev.camwall.renderer.site;

import org.jspecify.annotations.NullMarked;
