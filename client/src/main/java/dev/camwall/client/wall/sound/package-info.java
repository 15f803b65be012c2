/** One camera's sound, on a connection of its own so that it disturbs no picture. */
@NullMarked
package dev.camwall.client.wall.sound;

import org.jspecify.annotations.NullMarked;
