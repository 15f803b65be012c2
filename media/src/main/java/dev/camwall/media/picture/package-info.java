/** Decoded pictures on their way from a decoder to a renderer. */
package dev.camwall.media.picture;
