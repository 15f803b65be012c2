/** Reads the keys for looking around: fisheye lenses, their views and the site map. */
@NullMarked
package dev.camwall.config.site;

import org.jspecify.annotations.NullMarked;
