/** One stream of one camera: its connection, and what that tells of the camera. */
package dev.camwall.client.camera.feed;
