/** The textures and render targets that all tiles of a window share. */
package dev.camwall.renderer.pool;
