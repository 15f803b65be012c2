package dev.camwall.client.wall;

import dev.camwall.client.replay.PlayerStatus;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.Past;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.renderer.scene.Caption;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a tile in the past says. Its time is its picture's own, and only with no picture the playhead's. */
final class PastCaptions {
    private static final Duration LARGE_OFFSET = Duration.ofSeconds(5);
    private static final String DOT = "  ·  ";

    private PastCaptions() {}

    static Caption of(Past past, Past.Track track, boolean roomy, ZonedDateTime now, Words words) {
        Instant picture = track.picture();
        Instant time = picture != null ? picture : past.at();
        Past.Clip clip = past.clip();
        boolean saved = clip != null && clip.camera().equals(track.camera());
        Duration age = Duration.between(time, now.toInstant());
        String headline = words.get(
                saved ? "wall.past.clip" : "wall.past.replay",
                "time",
                timeOf(time, past.isPaused() && picture != null, now, words));
        String detail = Stream.of(
                        trouble(track.status(), picture, past, now, words), offset(track.clockOffset(), words))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));

        String ago = roomy && !age.isNegative() ? DOT + words.get("wall.past.ago", "length", words.duration(age)) : "";
        return new Caption(track.camera(), Caption.Tone.REPLAY, headline + ago, detail);
    }

    private static String trouble(
            PlayerStatus status, @Nullable Instant picture, Past past, ZonedDateTime now, Words words) {
        Instant next = status.next();
        StreamFault fault = status.fault();
        return switch (status.state()) {
            case SHOWING -> "";
            // A step or a change of speed loads for a moment, which would only flicker.
            case LOADING ->
                picture != null && Duration.between(picture, past.at()).abs().toSeconds() < 1
                        ? ""
                        : words.get("wall.past.loading");
            case QUEUED -> words.get("wall.past.queued") + "\n" + words.get("wall.past.sessions_in_use");
            case TOO_SLOW -> words.get("wall.past.too_slow");
            case NO_RECORDING ->
                words.get("wall.past.no_recording")
                        + (next == null
                                ? ""
                                : "\n" + words.get("wall.past.next", "time", timeOf(next, false, now, words)));
            case FAILED ->
                words.get("wall.past.failed") + (fault == null ? "" : "\n" + words.translate(fault.message()));
        };
    }

    private static String offset(@Nullable Duration ahead, Words words) {
        return ahead == null || ahead.abs().compareTo(LARGE_OFFSET) < 0
                ? ""
                : words.get(
                        ahead.isNegative() ? "wall.past.clock_slow" : "wall.past.clock_fast",
                        "length",
                        words.duration(ahead.abs().plusMillis(500)));
    }

    /** With the date unless it is today's, and with the offset in the hour that autumn repeats. */
    static String timeOf(Instant instant, boolean fine, ZonedDateTime now, Words words) {
        ZonedDateTime time = instant.atZone(now.getZone());
        return (time.toLocalDate().equals(now.toLocalDate()) ? "" : words.format("wall.format.short_date", time) + " ")
                + words.format(fine ? "wall.format.hundredths" : "wall.format.seconds", time)
                + (Words.comesTwice(time) ? " " + words.format("wall.format.offset", time) : "");
    }
}
