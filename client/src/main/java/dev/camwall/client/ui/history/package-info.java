/** The side panel's tab of the history. */
@NullMarked
package dev.camwall.client.ui.history;

import org.jspecify.annotations.NullMarked;
