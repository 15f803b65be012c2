/** Looping clips, encoded or read once and held off the heap. */
package dev.camwall.simulator.clip;
