package dev.camwall.config.model;

import dev.camwall.media.base.Named;
import java.time.Duration;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * Where a camera is recorded.
 *
 * @param url the recorder's web service; null where the camera's own address tells it, which is never so for a server
 * @param name what a server calls the camera; empty for the other kinds
 * @param channel from 1; 0 for a server, and for ONVIF where it is not given
 * @param token of an ONVIF recording; null to find it by the channel
 * @param rtspPort 0 where the camera's own URL or the device tells it
 * @param login the archive's own, or the one that it takes from the camera
 * @param timeZone the zone that the device writes its times in; null for what is usual with its kind
 * @param offset how far the recorder's clock is ahead. It takes the place of the measured offset, so an archive corrects
 *     its device's clock only where this is null.
 * @param sessions the most reads that the device serves at once
 * @param fingerprint as in {@link Link}, like {@code legacyTls}
 */
public record ArchiveConfig(
        Kind kind,
        @Nullable StreamUrl url,
        String name,
        int channel,
        @Nullable String token,
        int rtspPort,
        @Nullable Login login,
        @Nullable ZoneId timeZone,
        @Nullable Duration offset,
        int sessions,
        @Nullable String fingerprint,
        boolean legacyTls) {

    /** The kinds of recorder. */
    public enum Kind implements Named {
        MEDIAMTX(64),
        FRIGATE(16),
        ONVIF(4),
        HIKVISION(4),
        DAHUA(4);

        private final int usualSessions;

        Kind(int usualSessions) {
            this.usualSessions = usualSessions;
        }

        public int usualSessions() {
            return usualSessions;
        }

        /** A program that has its own address and knows cameras by name. The others are devices with channels. */
        public boolean isServer() {
            return this == MEDIAMTX || this == FRIGATE;
        }
    }

    /** A server that was not told the camera's name there is asked for its name on the wall. */
    public ArchiveConfig orNamed(String camera) {
        String known = kind.isServer() && name.isEmpty() ? camera : name;
        return new ArchiveConfig(
                kind, url, known, channel, token, rtspPort, login, timeZone, offset, sessions, fingerprint, legacyTls);
    }
}
