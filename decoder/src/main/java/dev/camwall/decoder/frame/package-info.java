/** Decoded frames, and their delivery in the form that a tile asks for. */
package dev.camwall.decoder.frame;
