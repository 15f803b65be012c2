/** Reads what the screens show: layouts, tours and the screens themselves. */
@NullMarked
package dev.camwall.config.layout;

import org.jspecify.annotations.NullMarked;
