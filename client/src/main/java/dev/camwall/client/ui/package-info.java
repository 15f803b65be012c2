/** Keys and mouse to commands, and the controls that are drawn over the tiles. */
@NullMarked
package dev.camwall.client.ui;

import org.jspecify.annotations.NullMarked;
