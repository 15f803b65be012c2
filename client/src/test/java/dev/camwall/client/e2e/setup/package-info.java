/** From nothing to a running wall, as an installer goes. */
package dev.camwall.client.e2e.setup;
