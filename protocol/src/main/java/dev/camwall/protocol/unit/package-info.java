/** The memory and the limits of a compressed picture, in any codec. */
package dev.camwall.protocol.unit;
