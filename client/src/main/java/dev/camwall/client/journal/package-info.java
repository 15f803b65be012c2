/** What the next shift should know, on the calendar: alarms, outages, clips, and the wall's own troubles. */
@NullMarked
package dev.camwall.client.journal;

import org.jspecify.annotations.NullMarked;
