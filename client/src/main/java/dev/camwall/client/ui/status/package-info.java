/** The status line, its lists, and the hand-over. */
@NullMarked
package dev.camwall.client.ui.status;

import org.jspecify.annotations.NullMarked;
