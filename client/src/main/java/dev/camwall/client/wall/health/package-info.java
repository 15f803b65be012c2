/** Whether the wall's own threads run. */
@NullMarked
package dev.camwall.client.wall.health;

import org.jspecify.annotations.NullMarked;
