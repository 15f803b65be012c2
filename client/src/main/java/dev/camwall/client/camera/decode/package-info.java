/** A feed's way from access units to its tile: the queue that sheds load, and the decoder. */
package dev.camwall.client.camera.decode;
