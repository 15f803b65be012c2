package dev.camwall.client.camera.probe;

import dev.camwall.client.camera.probe.Findings.Measures;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.ClockFit;
import dev.camwall.media.stream.Track;
import java.util.Locale;
import java.util.Optional;

/**
 * Measures a stream from its first key frame. It goes by the camera's timestamps, which have no jitter, unless they
 * disagree with the pictures' arrival.
 */
final class Meter {
    private static final double ENOUGH_SECONDS = 1.9;

    /** A clock that seems wrong is watched for longer, in case that was the network. */
    private static final double SURE_SECONDS = 5;

    private final Track track;
    private final ClockFit fit;
    private final long firstTicks;
    private long newestTicks;
    private long lastKeyTicks;
    private long units;
    private long bytes;
    private int gops;
    private long unitsInGops;
    private long bytesInGops;

    Meter(AccessUnit firstKey) {
        track = firstKey.track();
        fit = new ClockFit(track.clockRate());
        firstTicks = firstKey.timestamp();
        newestTicks = firstTicks;
        lastKeyTicks = firstTicks;
    }

    /** Borrows the unit. The first key frame is counted too. */
    void count(AccessUnit unit) {
        fit.add(unit.arrivalNanos(), unit.timestamp());
        newestTicks = Math.max(newestTicks, unit.timestamp());
        if (unit.isKey() && units > 0) {
            gops++;
            lastKeyTicks = unit.timestamp();
            unitsInGops = units;
            bytesInGops = bytes;
        }
        units++;
        bytes += unit.sizeBytes();
    }

    /** Only whole GOPs give a true bit rate, and a camera may open with a burst that holds some. */
    boolean hasEnough() {
        double watched = (double) fit.spanNanos() / 1e9;
        if (gops == 0 || watched < ENOUGH_SECONDS) {
            return false;
        }
        return wrongClock().isPresent()
                ? watched >= SURE_SECONDS
                : seconds(lastKeyTicks - firstTicks) >= ENOUGH_SECONDS;
    }

    private Optional<ClockFit.Rates> wrongClock() {
        return fit.rates().filter(ClockFit.Rates::isClockWrong);
    }

    /** What the user should know of how it was measured. */
    Optional<String> note() {
        return wrongClock()
                .map(rates -> String.format(
                        Locale.ROOT,
                        "the timestamps advance %.2f s in each second, so the rates are measured by arrival",
                        rates.speed()));
    }

    Measures measures(Picture picture, boolean reordered, long packetsLost) {
        long counted = gops > 0 ? unitsInGops : units - 1;
        double seconds = seconds((gops > 0 ? lastKeyTicks : newestTicks) - firstTicks);
        double sinceKey = seconds(newestTicks - lastKeyTicks);
        ClockFit.Rates byArrival = wrongClock().orElse(null);
        if (byArrival != null) {
            seconds = (double) counted / byArrival.picturesPerSecond();
            sinceKey = (double) (units - 1 - unitsInGops) / byArrival.picturesPerSecond();
        }
        int unitsInFrame = picture.scan() == Picture.Scan.SEPARATE_FIELDS ? 2 : 1;
        boolean timed = seconds > 0;
        return new Measures(
                track.codec(),
                picture,
                timed ? (Double) ((double) counted / unitsInFrame / seconds) : null,
                timed ? (Double) (8.0 * (double) (gops > 0 ? bytesInGops : bytes) / seconds) : null,
                timed && gops > 0 ? (Double) (seconds / gops) : null,
                sinceKey,
                reordered,
                packetsLost);
    }

    private double seconds(long ticks) {
        return (double) ticks / track.clockRate();
    }
}
