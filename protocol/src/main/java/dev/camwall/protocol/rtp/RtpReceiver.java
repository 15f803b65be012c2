package dev.camwall.protocol.rtp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Follows one sender's video among the packets of a track, and finds the gaps. Packets must come in order. */
public final class RtpReceiver implements AutoCloseable {
    /** RFC 3550 A.1: a longer step is a sender that has restarted its count. */
    static final int MAX_DROPOUT = 3000;

    private final int payloadType;
    private final int clockRate;
    private final SourceHandover handover;
    private final Depacketizer depacketizer;
    private final IntConsumer onPacketsLost;
    private final int ownSource = ThreadLocalRandom.current().nextInt();
    private final RtpPacket packet = new RtpPacket();
    private @Nullable SenderStats sender;

    /**
     * Takes ownership of the depacketizer.
     *
     * @param announcedSource the SSRC that the camera said it would use, or 0
     */
    public RtpReceiver(
            int payloadType, int clockRate, int announcedSource, Depacketizer depacketizer, IntConsumer onPacketsLost) {
        this.payloadType = payloadType;
        this.clockRate = clockRate;
        this.handover = new SourceHandover(announcedSource);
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
        boolean video = packet.payloadType() == payloadType;
        if (sender == null || (packet.source() != sender.source() && !(video && handover.continues(sender, packet)))) {
            return video && onStranger(bytes, index, length, arrivalNanos);
        }
        if (!follow(sender)) {
            return false;
        }
        handover.onPacketOfSender(arrivalNanos);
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
        // A number comes twice after private data, and from a camera that counts pictures or nothing.
        if (step == 0 && stats.isRepeat(packet)) {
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

    private boolean onStranger(ByteBuf bytes, int index, int length, long arrivalNanos) {
        List<SourceHandover.Kept> earlier = handover.offer(sender, packet, bytes, index, length);
        if (earlier == null) {
            return false;
        }
        if (earlier.isEmpty()) {
            restart();
            depacketizer.onPacket(packet);
            return true;
        }
        SourceHandover.Kept first = earlier.get(0);
        packet.wrap(Unpooled.wrappedBuffer(first.bytes()), 0, first.bytes().length, first.arrivalNanos());
        restart();
        depacketizer.onPacket(packet);
        for (SourceHandover.Kept each : earlier.subList(1, earlier.size())) {
            onRtp(Unpooled.wrappedBuffer(each.bytes()), 0, each.bytes().length, each.arrivalNanos());
        }
        return onRtp(bytes, index, length, arrivalNanos);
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
