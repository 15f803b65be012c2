package dev.camwall.protocol.mjpeg;

/**
 * Tells whether the link paused between the pictures of one reply. One that never does has a queue before it, which is
 * the only sign of delay in a stream with no timestamps.
 */
final class LinkPauses {
    private boolean afterPicture;
    private long previousEndNanos;
    private long readNanos;
    private long pauseNanos;
    private long silenceNanos;
    private long longestSilenceNanos;
    private int bytesBeforeRead;

    /** Bytes have come. The picture in hand, if there is one, has {@code pictureBytes} without them. */
    void onRead(long nanos, int pictureBytes) {
        silenceNanos = pictureBytes == 0 ? 0 : nanos - readNanos;
        pauseNanos = Math.max(pauseNanos, pictureBytes == 0 ? nanos - readNanos : 0);
        longestSilenceNanos = Math.max(longestSilenceNanos, silenceNanos);
        bytesBeforeRead = pictureBytes;
        readNanos = nanos;
    }

    /** The last read has completed a picture. Returns whether that came with no pause since the one before. */
    boolean onPicture(int sizeBytes) {
        long period = readNanos - previousEndNanos;
        // Even a full link is silent between its packets, and such a silence may fall between two pictures.
        boolean noGap =
                pauseNanos <= period / 20 || (pauseNanos <= period / 3 && pauseNanos <= longestSilenceNanos * 3 / 2);
        // A sender that does not flush keeps a picture's last bytes until it has the next, and the pause falls there.
        boolean heldTail = silenceNanos > period * 3 / 4 && sizeBytes - bytesBeforeRead < sizeBytes / 4;
        boolean queued = afterPicture && noGap && !heldTail;
        afterPicture = true;
        previousEndNanos = readNanos;
        pauseNanos = 0;
        silenceNanos = 0;
        longestSilenceNanos = 0;
        return queued;
    }
}
