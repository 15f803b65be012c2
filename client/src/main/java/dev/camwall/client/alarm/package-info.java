/** Alarms, and the outages and camera events that raise them. */
@NullMarked
package dev.camwall.client.alarm;

import org.jspecify.annotations.NullMarked;
