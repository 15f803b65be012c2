package dev.camwall.simulator.stream;

/**
 * What one PLAY asks of a recording.
 *
 * @param from a frame
 * @param to the last frame wanted, which in reverse is the earlier one
 * @param scale negative in reverse
 * @param rateControl false to send as fast as the client reads
 * @param intraFrames 0 for every frame; else only key frames, at least this many frames apart
 * @param sequence the request's CSeq
 */
public record ReplayOrder(long from, long to, double scale, boolean rateControl, long intraFrames, int sequence) {
    boolean isReverse() {
        return scale < 0;
    }

    boolean isIntra() {
        return intraFrames > 0;
    }
}
