package dev.camwall.protocol.rtp;

import io.netty.buffer.ByteBuf;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Follows one sender's video among the packets of a track, and finds the gaps. Packets must come in order. */
public final class RtpReceiver implements AutoCloseable {
    /** RFC 3550 A.1: a longer step is a sender that has restarted its count. */
    static final int MAX_DROPOUT = 3000;

    /** How long the sender must be silent before another takes its place. */
    private static final long HANDOVER_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final int payloadType;
    private final int clockRate;
    private final int announcedSource;
    private final Depacketizer depacketizer;
    private final IntConsumer onPacketsLost;
    private final int ownSource = ThreadLocalRandom.current().nextInt();
    private final RtpPacket packet = new RtpPacket();
    private @Nullable SenderStats sender;
    private boolean heardStranger;
    private long firstStrangerNanos;

    /**
     * Takes ownership of the depacketizer.
     *
     * @param announcedSource the SSRC that the camera said it would use, or 0
     */
    public RtpReceiver(
            int payloadType, int clockRate, int announcedSource, Depacketizer depacketizer, IntConsumer onPacketsLost) {
        this.payloadType = payloadType;
        this.clockRate = clockRate;
        this.announcedSource = announcedSource;
        this.depacketizer = depacketizer;
        this.onPacketsLost = onPacketsLost;
    }

    /** Whether a fixed header is at the index, and follows on from the last packet with at most a short gap. */
    public boolean isNext(ByteBuf bytes, int index) {
        int firstWord = bytes.getInt(index);
        if (firstWord >>> 30 != 2 || (firstWord >>> 16 & 0x7F) != payloadType) {
            return false;
        } else if (sender == null) {
            return true;
        }
        int step = sender.stepTo(firstWord & 0xFFFF);
        return bytes.getInt(index + 8) == sender.source() && step > 0 && step <= MAX_DROPOUT;
    }

    /** Borrows the bytes. Returns whether they were a new packet of the video. */
    public boolean onRtp(ByteBuf bytes, int index, int length, long arrivalNanos) {
        if (!packet.wrap(bytes, index, length, arrivalNanos)) {
            return false;
        }
        if (sender == null || packet.source() != sender.source()) {
            if (packet.payloadType() != payloadType || !mayTakeOver()) {
                return false;
            }
            restart();
        } else if (!follow(sender)) {
            return false;
        }
        depacketizer.onPacket(packet);
        return true;
    }

    private boolean follow(SenderStats stats) {
        int step = stats.stepTo(packet.sequence());
        if (packet.payloadType() != payloadType) {
            // Private data either repeats a sequence number or takes one of its own. Neither is a loss.
            if (step == 1) {
                stats.skip();
            }
            return false;
        }
        if (step == 0) {
            return false;
        }
        if (step > MAX_DROPOUT) {
            restart();
            return true;
        }
        stats.record(packet, step);
        if (step > 1) {
            depacketizer.onGap();
            onPacketsLost.accept(step - 1);
        }
        return true;
    }

    /** A stream that was never torn down can spill into this connection, yet cameras also change their SSRC. */
    private boolean mayTakeOver() {
        if (announcedSource != 0 && packet.source() == announcedSource) {
            return true;
        }
        if (sender != null) {
            return packet.arrivalNanos() - sender.lastArrivalNanos() >= HANDOVER_NANOS;
        }
        if (!heardStranger) {
            heardStranger = true;
            firstStrangerNanos = packet.arrivalNanos();
        }
        return announcedSource == 0 || packet.arrivalNanos() - firstStrangerNanos >= HANDOVER_NANOS;
    }

    private void restart() {
        if (sender != null) {
            depacketizer.onGap();
        }
        sender = new SenderStats(packet, clockRate);
    }

    /** Borrows the bytes. */
    public void onRtcp(ByteBuf bytes, int index, int length, long arrivalNanos) {
        if (sender != null) {
            Rtcp.read(bytes, index, length, arrivalNanos, sender);
        }
    }

    /** The next RTCP packet to send. */
    public byte[] report(long nowNanos) {
        return Rtcp.receiverReport(ownSource, sender, nowNanos);
    }

    @Override
    public void close() {
        depacketizer.close();
    }
}
