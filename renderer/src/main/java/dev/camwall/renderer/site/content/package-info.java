/** What a floor holds: triangles, points and images in native memory. */
@NullMarked
package dev.camwall.renderer.site.content;

import org.jspecify.annotations.NullMarked;
