/** Which GPU decodes, and which streams it has room for. */
package dev.camwall.decoder.hardware;
