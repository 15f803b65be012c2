/** Turns another product's camera list into wall.yaml. It reads one file, and dials and runs nothing. */
@NullMarked
package dev.camwall.config.importing;

import org.jspecify.annotations.NullMarked;
