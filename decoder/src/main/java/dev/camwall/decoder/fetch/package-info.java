/** The bytes of a container on the web, with the playlists and keys of HLS. */
@NullMarked
package dev.camwall.decoder.fetch;

import org.jspecify.annotations.NullMarked;
