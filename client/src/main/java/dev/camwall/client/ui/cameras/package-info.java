/** The side panel's tab of cameras. */
@NullMarked
package dev.camwall.client.ui.cameras;

import org.jspecify.annotations.NullMarked;
