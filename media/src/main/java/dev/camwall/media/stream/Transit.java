package dev.camwall.media.stream;

/**
 * What a source knows of one picture's way here, beyond its timestamp and the time at which it was handed on.
 *
 * @param receivedNanos when its first byte came, which is before any wait in the source
 * @param transferNanos how long the link took to carry it
 * @param ageNanos how old it is known to have been when it was received
 * @param inherentNanos how old the protocol makes a picture that is handed on in time
 * @param senderDelayNanos the part of its age that it had before it was offered, which no new connection can mend
 * @param stamped whether a delay beyond the known age shows in its timestamp
 * @param queued whether the link had no pause between the previous picture and this one
 */
public record Transit(
        long receivedNanos,
        long transferNanos,
        long ageNanos,
        long inherentNanos,
        long senderDelayNanos,
        boolean stamped,
        boolean queued) {

    /** A picture in a container. Its age is the time for which the sender went on gathering its fragment. */
    public static Transit ofContainer(
            long receivedNanos, long transferNanos, long ageNanos, long inherentNanos, boolean queued) {
        return new Transit(receivedNanos, transferNanos, ageNanos, inherentNanos, 0, true, queued);
    }

    /** A picture of HLS, whose whole age the playlist tells. */
    public static Transit ofSegment(long receivedNanos, long ageNanos, long inherentNanos, long senderDelayNanos) {
        return new Transit(receivedNanos, 0, ageNanos, inherentNanos, senderDelayNanos, false, false);
    }

    /** A picture of MJPEG, or a still. */
    public static Transit ofImage(long firstByteNanos, long lastByteNanos, boolean stamped, boolean queued) {
        return new Transit(firstByteNanos, lastByteNanos - firstByteNanos, 0, 0, 0, stamped, queued);
    }
}
