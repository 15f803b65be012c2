package dev.camwall.protocol.onvif.model;

import org.jspecify.annotations.Nullable;

/**
 * Which of a device's streams is meant.
 *
 * @param profile a token, a name, or {@code index:N} from 0; with null, channel and size decide
 */
public record StreamSelector(int channel, @Nullable String profile, boolean sub) {}
