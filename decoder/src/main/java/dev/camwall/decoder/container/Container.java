package dev.camwall.decoder.container;

import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.fetch.HlsFetcher;
import org.jspecify.annotations.Nullable;

/**
 * A container that is ready to be read.
 *
 * @param formats the demuxers that its content may choose from, with commas between
 * @param hls fetches what it names, if it is a playlist
 */
public record Container(
        ByteSource bytes, String formats, @Nullable HlsFetcher hls) {}
