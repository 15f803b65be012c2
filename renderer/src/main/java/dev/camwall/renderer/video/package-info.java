/** Drawing a tile's picture. */
package dev.camwall.renderer.video;
