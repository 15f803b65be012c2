/** One wall on one display: its render thread, and what that thread does for each frame. */
package dev.camwall.renderer.screen;
