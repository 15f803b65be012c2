/** The HTTP server: the API, the page, the metrics and pictures. */
package dev.camwall.client.api.http;
