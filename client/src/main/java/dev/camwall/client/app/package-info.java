/** One run: its wiring, following the file, saved state and the watchdog. */
package dev.camwall.client.app;
