/** Samples to the machine's loudspeaker, with OpenAL. */
@NullMarked
package dev.camwall.renderer.sound;

import org.jspecify.annotations.NullMarked;
