/** What one screen shows: layouts, tours, the selection, the map and picture settings. */
@NullMarked
package dev.camwall.client.view;

import org.jspecify.annotations.NullMarked;
