/** Encoding still pictures. */
package dev.camwall.decoder.still;
