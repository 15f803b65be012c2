/** The process that reads one floor, and both ends of the pipe to it. */
@NullMarked
package dev.camwall.renderer.site.process;

import org.jspecify.annotations.NullMarked;
