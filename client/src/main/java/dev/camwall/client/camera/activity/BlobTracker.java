package dev.camwall.client.camera.activity;

import dev.camwall.client.camera.activity.BlobTrack.Verdict;
import dev.camwall.media.picture.Region;
import java.util.ArrayList;
import java.util.List;

/**
 * Follows blobs from look to look, and reports those that travel. A clock's digit or a lamp changes in one place, and
 * rain and noise are somewhere else each time.
 */
final class BlobTracker {
    private static final double LEAST_STRENGTH = 3.7;
    /** More blobs than this at once are taken for a gust or a shower, which the strays would show too late. */
    private static final int CROWD = 8;
    /** The share of a crowd's strength that still counts at the next look. */
    private static final double CROWD_FADING = 0.7;

    private final double leastStrength;
    private final SwayCheck sway;
    private final List<BlobTrack> tracks = new ArrayList<>();
    private final List<Blob> moving = new ArrayList<>();
    /** Kept apart from the darker ones, since rain is bright and need not hide a dark coat. */
    private final StrayBlobs brighter = new StrayBlobs();

    private final StrayBlobs darker = new StrayBlobs();
    private double crowdStrength;
    private List<Region> boxes = List.of();

    BlobTracker(double strictness, SwayCheck sway) {
        leastStrength = LEAST_STRENGTH * strictness;
        this.sway = sway;
    }

    void reset() {
        tracks.clear();
        brighter.reset();
        darker.reset();
        crowdStrength = 0;
        boxes = List.of();
    }

    /** Takes over a look's blobs, the strongest first, which came these seconds after the last. */
    void follow(List<Blob> blobs, double seconds) {
        double crowd = blobs.size() > CROWD ? blobs.get(CROWD).strength() : 0;
        crowdStrength = Math.max(crowd, crowdStrength * CROWD_FADING);
        int index = 0;
        while (index < tracks.size()) {
            BlobTrack track = tracks.get(index);
            track.advance(blobs, seconds);
            StrayBlobs strays = straysLike(track);
            if (track.isStray()) {
                strays.add(track.latest().strength());
            }
            if (track.isLost(seconds, 2 * strays.usualStrength() + leastStrength)) {
                tracks.remove(index);
            } else {
                index++;
            }
        }
        brighter.endLook();
        darker.endLook();
        for (int i = 0; i < blobs.size(); i++) {
            tracks.add(new BlobTrack(blobs.get(i)));
        }
    }

    /** Decides which tracks are activity at the current look. */
    void judge() {
        moving.clear();
        for (int i = 0; i < tracks.size(); i++) {
            BlobTrack track = tracks.get(i);
            if (!track.isInSight()) {
                continue;
            }
            double strayStrength = Math.max(crowdStrength, straysLike(track).usualStrength());
            if (track.verdict() == Verdict.OPEN && track.isConvincing(leastStrength, strayStrength)) {
                track.decide(sway.explains(track.latest()) ? Verdict.SWAY : Verdict.ACTIVITY);
            }
            if (track.verdict() == Verdict.ACTIVITY) {
                moving.add(track.latest());
            }
        }
        boxes = moving.isEmpty() ? List.of() : BlobBoxes.around(moving);
    }

    List<Region> boxes() {
        return boxes;
    }

    private StrayBlobs straysLike(BlobTrack track) {
        return track.latest().sign() > 0 ? brighter : darker;
    }
}
