/** Looping H.264 clips, encoded once and held off the heap. */
package dev.camwall.simulator.clip;
