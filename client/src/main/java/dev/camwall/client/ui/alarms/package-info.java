/** The side panel's tab of open, answered and snoozed alarms. */
@NullMarked
package dev.camwall.client.ui.alarms;

import org.jspecify.annotations.NullMarked;
