/** Reads the camera keys that change a picture: framing, colour, masks, effects and text. */
package dev.camwall.config.picture;
