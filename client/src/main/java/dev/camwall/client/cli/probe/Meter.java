package dev.camwall.client.cli.probe;

import dev.camwall.client.cli.probe.Findings.Measures;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Track;

/** Measures a stream from its first key frame, by the camera's timestamps, since a camera may open with a burst. */
final class Meter {
    private static final double ENOUGH_SECONDS = 1.9;

    private final Track track;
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
        firstTicks = firstKey.timestamp();
        newestTicks = firstTicks;
        lastKeyTicks = firstTicks;
    }

    /** Borrows the unit. The first key frame is counted too. */
    void count(AccessUnit unit) {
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

    /** Only whole GOPs give a true bit rate. */
    boolean hasEnough() {
        return gops > 0 && seconds(lastKeyTicks - firstTicks) >= ENOUGH_SECONDS;
    }

    Measures measures(Picture picture, boolean reordered, long packetsLost) {
        double seconds = seconds((gops > 0 ? lastKeyTicks : newestTicks) - firstTicks);
        boolean timed = seconds > 0;
        return new Measures(
                track.codec(),
                picture,
                timed ? (Double) ((double) (gops > 0 ? unitsInGops : units - 1) / seconds) : null,
                timed ? (Double) (8.0 * (double) (gops > 0 ? bytesInGops : bytes) / seconds) : null,
                timed && gops > 0 ? (Double) (seconds / gops) : null,
                seconds(newestTicks - lastKeyTicks),
                reordered,
                packetsLost);
    }

    private double seconds(long ticks) {
        return (double) ticks / track.clockRate();
    }
}
