/** Alarms, and a wall that is steered over HTTP and MQTT and from its page. */
@NullMarked
package dev.camwall.client.e2e.remote;

import org.jspecify.annotations.NullMarked;
