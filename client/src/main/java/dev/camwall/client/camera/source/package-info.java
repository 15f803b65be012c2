/** From a URL to the source that plays it. */
package dev.camwall.client.camera.source;
