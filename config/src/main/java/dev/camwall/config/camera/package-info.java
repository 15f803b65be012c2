/** Reads {@code cameras} and {@code defaults}: names, channels, logins and how each stream is fetched. */
package dev.camwall.config.camera;
