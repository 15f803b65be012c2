/** A container's bytes to video packets, with FFmpeg's demuxers, which can open nothing by themselves. */
package dev.camwall.decoder.container;
