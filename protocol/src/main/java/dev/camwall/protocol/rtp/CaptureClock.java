package dev.camwall.protocol.rtp;

/** Tells when a recording's packets were captured, which has nothing to do with when they arrive. */
public interface CaptureClock {
    /** Borrows each packet of the video, in order. Returns nanoseconds from an origin of its own. */
    long captureNanos(RtpPacket packet, int clockRate);
}
