/** Drawing that takes too long for one wall frame where OpenGL runs on the CPU, done in slices between them. */
@NullMarked
package dev.camwall.renderer.slice;

import org.jspecify.annotations.NullMarked;
