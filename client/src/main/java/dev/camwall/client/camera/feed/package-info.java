/** One stream of one camera: its connection, and how late its pictures are. */
package dev.camwall.client.camera.feed;
