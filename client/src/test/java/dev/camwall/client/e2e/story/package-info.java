/** Plays out a story on each tile of one wall, all at once, since most of a story is waiting. */
package dev.camwall.client.e2e.story;
