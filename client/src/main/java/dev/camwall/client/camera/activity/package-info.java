/** Finds activity and tampering in a camera's thumbnails. */
package dev.camwall.client.camera.activity;
