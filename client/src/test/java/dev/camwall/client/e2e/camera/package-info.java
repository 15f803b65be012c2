/** Every kind of source, from servers that we did not write. */
package dev.camwall.client.e2e.camera;
