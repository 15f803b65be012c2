package dev.camwall.decoder.hls;

/**
 * When one segment's first picture was taken, and when it is to be shown.
 *
 * @param takenNanos by the sender's credible date, or else the earliest that the reloads allow
 * @param senderDelayNanos how much longer than it may the sender is known to have had the segment before listing it
 */
public record SegmentTimes(long takenNanos, long dueNanos, long senderDelayNanos) {
    /** The age of a picture that is shown when it is due, from a sender that is not late. */
    public long inherentNanos() {
        return dueNanos - takenNanos - senderDelayNanos;
    }

    SegmentTimes earlierBy(long nanos) {
        return new SegmentTimes(takenNanos - nanos, dueNanos - nanos, senderDelayNanos);
    }
}
