/** What the next shift should know: alarms, outages and saved clips. */
@NullMarked
package dev.camwall.client.journal;

import org.jspecify.annotations.NullMarked;
