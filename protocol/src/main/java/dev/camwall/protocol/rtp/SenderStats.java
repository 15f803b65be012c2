package dev.camwall.protocol.rtp;

import java.nio.ByteBuffer;

/** What has been received from one unbroken run of one sender's packets (RFC 3550 6.4.1). */
final class SenderStats {
    static final int REPORT_BLOCK_BYTES = 24;
    private static final long NEAR_NANOS = 5_000_000_000L;

    private final double ticksPerNano;
    private final long firstSequence;
    private int source;
    private long highestSequence;
    private long lost;
    private long expectedAtReport;
    private long lostAtReport;
    private int lastTimestamp;
    private long lastArrivalNanos;
    private long longestPauseNanos;
    private long lastFingerprint;
    private double jitterTicks;
    private int senderReportTime;
    private long senderReportArrivalNanos;

    SenderStats(RtpPacket first, int clockRate) {
        source = first.source();
        ticksPerNano = clockRate / 1e9;
        firstSequence = first.sequence();
        highestSequence = firstSequence;
        lastTimestamp = first.timestamp();
        lastArrivalNanos = first.arrivalNanos();
        lastFingerprint = first.fingerprint();
    }

    int source() {
        return source;
    }

    long lastArrivalNanos() {
        return lastArrivalNanos;
    }

    /** How far a packet is ahead of the last, modulo 2^16: 1 for the next in order. */
    int stepTo(int sequence) {
        return (int) ((sequence - highestSequence) & 0xFFFF);
    }

    long longestPauseNanos() {
        return longestPauseNanos;
    }

    /** Whether a packet has the next number, and a time within a few seconds of the last. */
    boolean isFollowedBy(RtpPacket packet) {
        return packet.sequence() == ((highestSequence + 1) & 0xFFFF)
                && Math.abs((packet.timestamp() - lastTimestamp) / ticksPerNano) < NEAR_NANOS;
    }

    boolean isRepeat(RtpPacket packet) {
        return packet.fingerprint() == lastFingerprint;
    }

    /** Counts a sequence number that went to something other than video. */
    void skip() {
        highestSequence++;
    }

    void record(RtpPacket packet, int step) {
        highestSequence += step;
        lost += Math.max(0, step - 1);
        source = packet.source();
        lastFingerprint = packet.fingerprint();
        longestPauseNanos = Math.max(longestPauseNanos, packet.arrivalNanos() - lastArrivalNanos);
        int sentTicks = packet.timestamp() - lastTimestamp;
        double transitChange = (packet.arrivalNanos() - lastArrivalNanos) * ticksPerNano - sentTicks;
        jitterTicks += (Math.abs(transitChange) - jitterTicks) / 16;
        lastTimestamp = packet.timestamp();
        lastArrivalNanos = packet.arrivalNanos();
    }

    void onSenderReport(int middleOfNtpTime, long arrivalNanos) {
        senderReportTime = middleOfNtpTime;
        senderReportArrivalNanos = arrivalNanos;
    }

    /** Also starts the interval that the next block covers. */
    void writeReportBlock(ByteBuffer out, long nowNanos) {
        long expected = highestSequence - firstSequence + 1;
        long fractionLost = 256 * (lost - lostAtReport) / Math.max(1, expected - expectedAtReport);
        expectedAtReport = expected;
        lostAtReport = lost;
        out.putInt(source);
        out.putInt((int) ((fractionLost << 24) | Math.min(lost, 0x7F_FFFF)));
        out.putInt((int) highestSequence);
        out.putInt((int) jitterTicks);
        out.putInt(senderReportTime);
        out.putInt(senderReportTime == 0 ? 0 : (int) ((nowNanos - senderReportArrivalNanos) / 1e9 * 65_536));
    }
}
