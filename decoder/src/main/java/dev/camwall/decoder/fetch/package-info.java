/** The bytes that a demuxer reads: a file or a download, with the playlists and keys of HLS. */
package dev.camwall.decoder.fetch;
