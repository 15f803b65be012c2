/** Files and relayed streams as sources: where the bytes come from, the reader thread and its time-outs. */
package dev.camwall.decoder.demux;
