/** Cameras that pan, tilt and zoom, and whose pictures are therefore encoded as they are watched. */
package dev.camwall.simulator.ptz;
