/** Moving cameras, and seeing that they stop, as plain rules of commands and time. */
@NullMarked
package dev.camwall.client.camera.ptz;

import org.jspecify.annotations.NullMarked;
