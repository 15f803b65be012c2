package dev.camwall.client.camera.stream;

import dev.camwall.client.camera.decode.DecodeStatus;
import dev.camwall.client.camera.feed.LinkStatus;

/**
 * A camera's streams at one instant.
 *
 * @param stream the one that has the tile
 * @param reduced the tile should have the main stream, and the machine or the link cannot carry it
 * @param watched it is kept connected, and not only checked now and then
 */
public record StreamStatus(StreamKind stream, LinkStatus link, DecodeStatus decode, boolean reduced, boolean watched) {}
