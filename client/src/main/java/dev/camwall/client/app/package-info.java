/** One run of the wall, from opening its parts to closing them in order. */
package dev.camwall.client.app;
