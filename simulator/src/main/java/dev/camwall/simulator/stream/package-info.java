/** Sends a camera's frames to one viewer as RTP, well or badly. */
package dev.camwall.simulator.stream;
