/** Drawing a tile's picture: colour conversion, scaling or dewarping, and masks. Render thread only. */
package dev.camwall.renderer.video;
