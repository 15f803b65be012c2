/** The timeline along the foot of a screen, and its dialogs. Wall thread. */
@NullMarked
package dev.camwall.client.ui.timeline;

import org.jspecify.annotations.NullMarked;
