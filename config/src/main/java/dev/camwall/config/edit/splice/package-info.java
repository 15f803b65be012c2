/** Edits YAML text at the parser's marks, so that every byte outside a change stays as it was written. */
@NullMarked
package dev.camwall.config.edit.splice;

import org.jspecify.annotations.NullMarked;
