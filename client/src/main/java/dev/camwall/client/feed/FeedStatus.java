package dev.camwall.client.feed;

import dev.camwall.media.stream.StreamFault;
import org.jspecify.annotations.Nullable;

/**
 * A feed at one instant.
 *
 * @param fault why the last connection ended, until a later one delivers
 * @param awaitingKey video is arriving, but none that the decoder can start from
 * @param stream null until the first picture is decoded
 */
public record FeedStatus(
        @Nullable StreamFault fault,
        boolean awaitingKey,
        @Nullable StreamInfo stream) {}
