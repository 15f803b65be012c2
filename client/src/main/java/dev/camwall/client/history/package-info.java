/** What the next shift should know: alarms, outages and saved clips. */
@NullMarked
package dev.camwall.client.history;

import org.jspecify.annotations.NullMarked;
