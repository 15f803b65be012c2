/** Gathers what the readers find into a valid wall, and notes what does not fit. */
@NullMarked
package dev.camwall.config.importing.site;

import org.jspecify.annotations.NullMarked;
