/** The side panel's tab of layouts, grids and the tour. */
@NullMarked
package dev.camwall.client.ui.layouts;

import org.jspecify.annotations.NullMarked;
