/** One wall on one display, and its render thread. Start at {@link dev.camwall.renderer.screen.Screens}. */
package dev.camwall.renderer.screen;
