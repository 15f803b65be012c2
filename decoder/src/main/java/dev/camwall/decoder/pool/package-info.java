/** The threads that decode. */
package dev.camwall.decoder.pool;
