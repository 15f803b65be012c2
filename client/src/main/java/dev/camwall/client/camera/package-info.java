/** A camera as the operator knows it: its tile, its feed and the truth about both. */
package dev.camwall.client.camera;
