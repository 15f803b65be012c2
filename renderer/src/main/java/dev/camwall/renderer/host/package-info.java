/** Calls into the system's own C libraries. They are in this module because LWJGL makes them. */
@NullMarked
package dev.camwall.renderer.host;

import org.jspecify.annotations.NullMarked;
