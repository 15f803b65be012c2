package dev.camwall.client.wall;

import dev.camwall.client.camera.Ages;
import dev.camwall.client.replay.PlayerStatus;
import dev.camwall.client.view.Past;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.renderer.scene.Caption;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a tile in the past says. Its time is its picture's own, and only with no picture the playhead's. */
final class PastCaptions {
    private static final Duration LARGE_OFFSET = Duration.ofSeconds(5);
    private static final String DOT = "  ·  ";

    private PastCaptions() {}

    /** With {@code covered}, a strip lies where a picture's warnings go, so the band has them in place of the age. */
    static Caption of(Past past, Past.Track track, boolean roomy, boolean covered, ZonedDateTime now) {
        Instant picture = track.picture();
        Instant time = picture != null ? picture : past.at();
        Past.Clip clip = past.clip();
        boolean saved = clip != null && clip.camera().equals(track.camera());
        Duration age = Duration.between(time, now.toInstant());
        String headline = (saved ? "CLIP  " : "REPLAY  ") + words(time, past.isPaused() && picture != null, now);
        String detail = Stream.of(trouble(track.status(), picture, past, now), offset(track.clockOffset()))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        if (covered && picture != null && !detail.isEmpty()) {
            return new Caption(track.camera(), Caption.Tone.REPLAY, headline + DOT + detail.replace("\n", DOT), "");
        }
        String ago = roomy && !age.isNegative() ? DOT + Ages.words(age) + " ago" : "";
        return new Caption(track.camera(), Caption.Tone.REPLAY, headline + ago, detail);
    }

    private static String trouble(PlayerStatus status, @Nullable Instant picture, Past past, ZonedDateTime now) {
        Instant next = status.next();
        StreamFault fault = status.fault();
        return switch (status.state()) {
            case SHOWING -> "";
            // A step or a change of speed loads for a moment, which would only flicker.
            case LOADING ->
                picture != null && Duration.between(picture, past.at()).abs().toSeconds() < 1 ? "" : "Loading…";
            case QUEUED -> "Waiting for the recorder\nIts sessions are all in use";
            case TOO_SLOW -> "Cannot keep up";
            case NO_RECORDING ->
                "No recording" + (next == null ? "" : "\nThe next starts at " + words(next, false, now));
            case FAILED -> "Playback failed" + (fault == null ? "" : "\n" + fault.message());
        };
    }

    private static String offset(@Nullable Duration ahead) {
        return ahead == null || ahead.abs().compareTo(LARGE_OFFSET) < 0
                ? ""
                : "Recorder's clock is " + Ages.words(ahead.abs().plusMillis(500))
                        + (ahead.isNegative() ? " slow" : " fast");
    }

    /** With the date unless it is today's, and with the offset in the hour that autumn repeats. */
    static String words(Instant instant, boolean fine, ZonedDateTime now) {
        ZonedDateTime time = instant.atZone(now.getZone());
        boolean repeated = !time.withEarlierOffsetAtOverlap().equals(time.withLaterOffsetAtOverlap());
        String pattern = (time.toLocalDate().equals(now.toLocalDate()) ? "" : "uuuu-MM-dd ")
                + (fine ? "HH:mm:ss.SS" : "HH:mm:ss")
                + (repeated ? " 'UTC'xxx" : "");
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(time);
    }
}
