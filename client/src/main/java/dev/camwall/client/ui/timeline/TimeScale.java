package dev.camwall.client.ui.timeline;

import dev.camwall.media.archive.Span;
import dev.camwall.renderer.geometry.Rect;
import java.time.Duration;
import java.time.Instant;

/** The stretch of time that a track shows, and which pixel is which instant. */
record TimeScale(Instant start, Duration length) {
    static final Duration SHORTEST = Duration.ofSeconds(5);
    static final Duration LONGEST = Duration.ofDays(42);

    /** The present keeps this share of the track from its right end, so that the playhead has room to move. */
    private static final double FUTURE = 0.06;

    /** With the instant at this share of the way along. */
    static TimeScale around(Instant instant, double share, Duration length) {
        return new TimeScale(instant.minus(times(length, share)), length);
    }

    private static Duration times(Duration length, double factor) {
        return Duration.ofMillis(Math.round((double) length.toMillis() * factor));
    }

    Instant end() {
        return start.plus(length);
    }

    Span span() {
        return new Span(start, end());
    }

    /** Outside 0 to 1 for an instant that is out of sight. */
    double shareOf(Instant instant) {
        return (double) (instant.toEpochMilli() - start.toEpochMilli()) / (double) length.toMillis();
    }

    /** An instant that is out of sight lies at the nearer end. */
    int xOf(Instant instant, Rect track) {
        return track.x() + (int) Math.round(track.width() * Math.max(0, Math.min(1, shareOf(instant))));
    }

    Instant at(int x, Rect track) {
        return start.plus(times(length, Math.max(0, Math.min(1, (double) (x - track.x()) / track.width()))));
    }

    Duration perPixel(Rect track) {
        return length.dividedBy(Math.max(1, track.width()));
    }

    /** A factor above 1 shows less time. The fixed instant stays at its pixel. */
    TimeScale zoomed(double factor, Instant fixed) {
        double millis = Math.max(
                (double) SHORTEST.toMillis(),
                Math.min((double) LONGEST.toMillis(), (double) length.toMillis() / factor));
        return around(fixed, shareOf(fixed), Duration.ofMillis(Math.round(millis)));
    }

    /** Later by this share of its length. */
    TimeScale panned(double share) {
        return new TimeScale(start.plus(times(length, share)), length);
    }

    TimeScale notBeyond(Instant now) {
        return shareOf(now) < 1 - FUTURE ? around(now, 1 - FUTURE, length) : this;
    }
}
