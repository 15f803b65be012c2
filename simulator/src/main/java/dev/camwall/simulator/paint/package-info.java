/** A small software painter of lit solids in perspective, which repaints only what moves. */
package dev.camwall.simulator.paint;
