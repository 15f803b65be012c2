/** Finds and maps a floor's files, and says why one is refused. */
@NullMarked
package dev.camwall.renderer.site.file;

import org.jspecify.annotations.NullMarked;
