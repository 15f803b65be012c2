/** The cameras and the screen, running together. */
package dev.camwall.client.wall;
