/** Decoding one stream of video or sound, on a hardware decoder or on the CPU. */
package dev.camwall.decoder.codec;
