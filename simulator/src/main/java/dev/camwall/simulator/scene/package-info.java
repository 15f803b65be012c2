/** The places that the demo's cameras watch. */
package dev.camwall.simulator.scene;
