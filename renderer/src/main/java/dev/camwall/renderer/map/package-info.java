/**
 * What a site map shows and from where, as values with no OpenGL. Site coordinates are metres: x to the right of the
 * plan, y up the plan, z above the floor. Pixels count from the screen's top left corner.
 */
@NullMarked
package dev.camwall.renderer.map;

import org.jspecify.annotations.NullMarked;
