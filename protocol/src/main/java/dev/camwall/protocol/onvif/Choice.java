package dev.camwall.protocol.onvif;

import org.jspecify.annotations.Nullable;

/**
 * Which of a device's streams is meant.
 *
 * @param profile a token, a name, or {@code index:N} from 0; with null, channel and size decide
 */
public record Choice(int channel, @Nullable String profile, boolean sub) {}
