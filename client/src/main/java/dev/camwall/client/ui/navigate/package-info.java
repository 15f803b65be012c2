/** Looking about in a tile: zoom, fisheye views and the map. */
@NullMarked
package dev.camwall.client.ui.navigate;

import org.jspecify.annotations.NullMarked;
