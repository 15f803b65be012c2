package dev.camwall.protocol.playback;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;

/**
 * What to ask a recorder's RTSP server.
 *
 * @param zoneShift how far ahead of UTC the device may write the times in its reply, though it marks them with a Z
 * @param ambiguity how the URL's time may be misread, where it lies in the hour that the autumn repeats
 * @param until the session is left here, as another has what follows
 */
public record PlaybackRequest(
        String url,
        Map<String, String> setupHeaders,
        Map<String, String> playHeaders,
        Duration zoneShift,
        Duration ambiguity,
        Instant until) {
    private static final DateTimeFormatter CLOCK =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss.SSS'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** The value of a Range header with no end (RFC 2326 3.7). */
    public static String rangeFrom(Instant start) {
        return "clock=" + CLOCK.format(start).replace(".000", "") + "-";
    }

    /** The URL may hold a password. */
    @Override
    public String toString() {
        return "a playback request";
    }
}
