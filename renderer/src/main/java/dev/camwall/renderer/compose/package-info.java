/** Which parts of a screen each frame must paint, and what is kept of every tile between frames. Render thread only. */
package dev.camwall.renderer.compose;
