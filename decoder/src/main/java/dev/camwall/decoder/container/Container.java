package dev.camwall.decoder.container;

import dev.camwall.decoder.fetch.ByteSource;

/**
 * A container that is ready to be read.
 *
 * @param formats the demuxers that its content may choose from, with commas between
 */
public record Container(ByteSource bytes, String formats) {}
