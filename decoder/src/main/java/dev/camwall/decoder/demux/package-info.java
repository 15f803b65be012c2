/** Files and relayed streams, read with FFmpeg's demuxers. */
package dev.camwall.decoder.demux;
