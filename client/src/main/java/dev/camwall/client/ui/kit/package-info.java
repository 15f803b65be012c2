/** What all controls are made of: the screen's state, measures, panels and the names of actions. */
@NullMarked
package dev.camwall.client.ui.kit;

import org.jspecify.annotations.NullMarked;
