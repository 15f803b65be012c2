/** Access units to MP4 files, with no re-encoding. */
package dev.camwall.decoder.mux;
