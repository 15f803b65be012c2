/** What opens over the wall and takes all input: menus, lists, the help and the picture panel. */
@NullMarked
package dev.camwall.client.ui.popup;

import org.jspecify.annotations.NullMarked;
