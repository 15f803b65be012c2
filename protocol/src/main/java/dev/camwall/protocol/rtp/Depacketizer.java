package dev.camwall.protocol.rtp;

/** Turns the packets of one payload format into access units. */
public interface Depacketizer extends AutoCloseable {
    /** Borrows the next packet. */
    void onPacket(RtpPacket packet);

    /** The next packet does not follow on from the last. */
    void onGap();

    /** Frees the unfinished unit. */
    @Override
    void close();
}
