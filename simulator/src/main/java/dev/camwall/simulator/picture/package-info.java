/** A picture before it is encoded, and what paints one. */
package dev.camwall.simulator.picture;
