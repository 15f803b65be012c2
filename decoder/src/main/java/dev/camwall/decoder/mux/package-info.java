/** Access units to MP4 files, with no re-encoding. */
@NullMarked
package dev.camwall.decoder.mux;

import org.jspecify.annotations.NullMarked;
