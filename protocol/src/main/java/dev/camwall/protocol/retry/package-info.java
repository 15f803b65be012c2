/** Reconnecting any source, with back-off. */
package dev.camwall.protocol.retry;
