package dev.camwall.client.tuning;

import dev.camwall.client.decode.DecodeStatus;
import dev.camwall.client.feed.LinkStatus;

/**
 * A camera's streams at one instant.
 *
 * @param stream the one that has the tile
 * @param reduced the tile should have the main stream, and the machine or the link cannot carry it
 * @param watched it is kept connected, and not only checked now and then
 */
public record Tuning(StreamKind stream, LinkStatus link, DecodeStatus decode, boolean reduced, boolean watched) {}
