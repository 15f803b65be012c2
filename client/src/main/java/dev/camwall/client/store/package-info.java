/** The file that carries history, alarms and views over a restart. */
@NullMarked
package dev.camwall.client.store;

import org.jspecify.annotations.NullMarked;
