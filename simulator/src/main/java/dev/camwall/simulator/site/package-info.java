/**
 * A made-up site for the demo's cameras to stand on. Coordinates are metres: x to the right of the plan, y up the plan,
 * z above the floor.
 */
@NullMarked
package dev.camwall.simulator.site;

import org.jspecify.annotations.NullMarked;
