/** Cameras with no codec and no network: files of raw pictures, and colour bars. */
@NullMarked
package dev.camwall.decoder.raw;

import org.jspecify.annotations.NullMarked;
