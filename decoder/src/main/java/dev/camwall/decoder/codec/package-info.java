/** Decoding one stream, on NVDEC or on the CPU. */
package dev.camwall.decoder.codec;
