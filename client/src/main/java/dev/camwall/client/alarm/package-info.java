/** Alarms, as plain rules of calls and time. */
@NullMarked
package dev.camwall.client.alarm;

import org.jspecify.annotations.NullMarked;
