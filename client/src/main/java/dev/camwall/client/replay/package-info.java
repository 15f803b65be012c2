/** Plays a recording, with a decoder of its own. */
@NullMarked
package dev.camwall.client.replay;

import org.jspecify.annotations.NullMarked;
