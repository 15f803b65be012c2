/** Hands on a container's pictures when they are due, and holds a live one to its edge. */
package dev.camwall.decoder.pace;
