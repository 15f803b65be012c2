/** What other programs can ask of a wall and learn of it, whether over HTTP or MQTT. */
@NullMarked
package dev.camwall.client.api;

import org.jspecify.annotations.NullMarked;
