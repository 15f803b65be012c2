/** The wall's loop, its dispatcher and its snapshot. */
package dev.camwall.client.wall;
