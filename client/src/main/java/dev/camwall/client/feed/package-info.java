/** One stream of one camera, from its connection to its tile. */
package dev.camwall.client.feed;
