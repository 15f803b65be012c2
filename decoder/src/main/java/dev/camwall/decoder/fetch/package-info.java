/** The bytes that a demuxer reads: a file or a download, and when they came. */
package dev.camwall.decoder.fetch;
