/** The bytes that a demuxer reads, and for the web, the playlists and keys of HLS. */
package dev.camwall.decoder.fetch;
