/** The HTTP server: metrics, health, the camera list and snapshots. */
package dev.camwall.client.api.http;
