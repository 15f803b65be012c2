/** What all recorders have in common, and the two that serve their video as MP4 over HTTP: MediaMTX and Frigate. */
package dev.camwall.client.camera.archive;
