/** Whether the wall's own threads run, and what has gone wrong in it. */
@NullMarked
package dev.camwall.client.wall.health;

import org.jspecify.annotations.NullMarked;
