/** A wall that is yet to be written, and the writer that prints it so that the loader reads the same back. */
@NullMarked
package dev.camwall.config.draft;

import org.jspecify.annotations.NullMarked;
