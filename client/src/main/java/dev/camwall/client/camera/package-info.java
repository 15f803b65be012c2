/** A camera and its state, from its source to its tile. */
package dev.camwall.client.camera;
