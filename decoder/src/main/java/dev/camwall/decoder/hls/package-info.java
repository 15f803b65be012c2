/** Follows a live HLS playlist (RFC 8216): which segments are new, how old they are, and their bytes in order. */
package dev.camwall.decoder.hls;
