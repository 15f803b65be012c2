/** Compressed video on its way from a source to a decoder. */
package dev.camwall.media.stream;
