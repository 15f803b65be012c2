/** Decoded frames, and their conversion to the form that a tile asks for. */
package dev.camwall.decoder.frame;
