/** A small software painter of a model in perspective or through a fisheye, which repaints only what moves. */
package dev.camwall.simulator.paint;
