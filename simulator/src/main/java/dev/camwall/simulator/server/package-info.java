/** An RTSP server that plays clips as if they were live cameras. */
package dev.camwall.simulator.server;
