package dev.camwall.protocol.onvif.model;

import org.jspecify.annotations.Nullable;

/**
 * Which of a device's streams is meant.
 *
 * @param channel from 1; 0 where the source or the profile tells the channel
 * @param source the token of the channel's video source
 * @param profile a token, a name, or {@code index:N} from 0; with null, the size decides
 */
public record StreamSelector(
        int channel, @Nullable String source, @Nullable String profile, boolean sub) {
    @Override
    public String toString() {
        return profile != null ? "profile " + profile : source != null ? "source " + source : "channel " + channel;
    }
}
