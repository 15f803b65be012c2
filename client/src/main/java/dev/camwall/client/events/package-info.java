/** Keeps cameras' events subscribed, and makes calls for alarms of them. */
@NullMarked
package dev.camwall.client.events;

import org.jspecify.annotations.NullMarked;
