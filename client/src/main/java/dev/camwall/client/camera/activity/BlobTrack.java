package dev.camwall.client.camera.activity;

import java.util.List;

/** One blob, followed from look to look. Distances are in cells. */
final class BlobTrack {
    /** What the track has turned out to be. */
    enum Verdict {
        OPEN,
        ACTIVITY,
        SWAY
    }

    private static final int LEAST_SIGHTINGS = 3;
    /** So many sightings in a row are no chance, even of a faint blob. */
    private static final int MANY_SIGHTINGS = 5;
    /** Less than the second between a clock's ticks. */
    private static final double LONGEST_PAUSE_SECONDS = 0.65;

    private final Blob first;
    /** The last three sightings, from the newest. */
    private Blob latest;

    private Blob second;
    private Blob third;
    private Verdict verdict = Verdict.OPEN;
    private int sightings = 1;
    private int misses;
    private double stepX;
    private double stepY;
    private double path;

    BlobTrack(Blob blob) {
        first = blob;
        latest = blob;
        second = blob;
        third = blob;
    }

    Blob latest() {
        return latest;
    }

    Verdict verdict() {
        return verdict;
    }

    void decide(Verdict verdict) {
        this.verdict = verdict;
    }

    /** Whether the current look has shown it. */
    boolean isInSight() {
        return misses == 0;
    }

    /** Whether only the look before the current one showed it. */
    boolean isStray() {
        return sightings == 1 && misses == 1;
    }

    /** Takes the first blob that continues it out of the list, if there is one. */
    void advance(List<Blob> blobs, double seconds) {
        for (int i = 0; i < blobs.size(); i++) {
            if (isContinuedBy(blobs.get(i), seconds)) {
                third = second;
                second = latest;
                latest = blobs.remove(i);
                stepX = (latest.x() - second.x()) / (misses + 1);
                stepY = (latest.y() - second.y()) / (misses + 1);
                path += latest.distanceTo(second);
                sightings++;
                misses = 0;
                return;
            }
        }
        misses++;
    }

    private boolean isContinuedBy(Blob next, double seconds) {
        if (next.sign() != latest.sign() || next.strength() < latest.strength() / 6) {
            return false;
        }
        double offX = (next.x() - latest.x() - stepX * (misses + 1))
                / reach(Math.max(latest.width(), next.width()), next, seconds);
        double offY = (next.y() - latest.y() - stepY * (misses + 1))
                / reach(Math.max(latest.height(), next.height()), next, seconds);
        return offX * offX + offY * offY < 1;
    }

    /** How far from the expected place the next blob may be, along an axis on which it has this extent. */
    private double reach(int extent, Blob next, double seconds) {
        // Its speed is not known yet, or its centre jumps as its parts join and split. Near things move further.
        if (sightings == 1 || next.large()) {
            return 1 + seconds * (8 + (next.large() ? 5 : 3) * Math.max(extent, next.height()));
        }
        return 1 + 0.3 * (extent + Math.sqrt(stepX * stepX + stepY * stepY));
    }

    /** Whether to give it up. A blob of more than {@code clearStrength} may be missing for a moment. */
    boolean isLost(double seconds, double clearStrength) {
        if (verdict == Verdict.ACTIVITY) {
            return misses > 2;
        }
        return misses > 0 && (latest.strength() <= clearStrength || (misses + 1) * seconds >= LONGEST_PAUSE_SECONDS);
    }

    /** Whether it has kept its course for too long, and too strongly, to be stray blobs that happen to line up. */
    boolean isConvincing(double leastStrength, double strayStrength) {
        boolean leaps = !latest.large() && latest.distanceTo(second) > Math.max(latest.width(), latest.height());
        int extraSightings = strayStrength > leastStrength / 2 ? 3 : 1;
        boolean seenOften = sightings >= MANY_SIGHTINGS;
        if (sightings < LEAST_SIGHTINGS + (leaps ? extraSightings : 0) || !(seenOften || keepsPace())) {
            return false;
        }
        double margin = seenOften || (latest.lingers() && second.lingers()) ? 1.2 : 2.5;
        double weakest = Math.min(latest.strength(), Math.min(second.strength(), third.strength()));
        return weakest >= Math.max(leastStrength * (seenOften ? 0.6 : 1), margin * strayStrength)
                && travels()
                && !creeps();
    }

    private boolean keepsPace() {
        double turnX = latest.x() - 2 * second.x() + third.x();
        double turnY = latest.y() - 2 * second.y() + third.y();
        double longerStep = Math.max(latest.distanceTo(second), second.distanceTo(third));
        return latest.large() || Math.hypot(turnX, turnY) < 0.6 + longerStep / 2;
    }

    /** Compression and shaking make change creep along print and edges: as a thin line, or by less than its length. */
    private boolean creeps() {
        boolean sideways = Math.abs(stepX) > Math.abs(stepY);
        int length = sideways ? latest.width() : latest.height();
        int breadth = sideways ? latest.height() : latest.width();
        return latest.onDetail() && (breadth < 2 || latest.distanceTo(first) < 1 + 0.4 * length);
    }

    /** Whether it has got somewhere by a fairly straight way, in its last two steps or in all. */
    private boolean travels() {
        double lately = latest.distanceTo(third);
        double latePath = latest.distanceTo(second) + second.distanceTo(third);
        double inAll = latest.distanceTo(first);
        return (lately >= 0.8 && lately > (latest.large() ? 0.4 : 0.7) * latePath && inAll > 0.5 * path)
                || (inAll >= 1.5 && inAll > 0.7 * path);
    }
}
