/** Reads PNG and JPEG, as floor plans and as textures. */
@NullMarked
package dev.camwall.renderer.site.image;

import org.jspecify.annotations.NullMarked;
