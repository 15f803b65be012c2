package dev.camwall.protocol.rtp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Decides when packets with another SSRC are the camera's. A stream that was never torn down can spill into this
 * connection, yet cameras also change their SSRC, some at every key frame. So a stranger's packets are kept for as long
 * as the sender is silent, and played if it stays so.
 */
final class SourceHandover {
    /** The longest that the sender must be silent before another takes its place. */
    private static final long LONGEST_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final long SHORTEST_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int GAPS_OF_SILENCE = 3;

    /** A spill shows from the start. A sender that has been alone for so long has none. */
    private static final long ALONE_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private static final int MAX_KEPT_BYTES = 4 << 20;

    @SuppressWarnings("ArrayRecordComponent")
    record Kept(byte[] bytes, long arrivalNanos) {}

    private final int announcedSource;
    private final List<Kept> kept = new ArrayList<>();
    private int keptSource;
    private int keptBytes;
    private boolean started;
    private long contestedNanos;

    /** The announced SSRC is 0 if there is none. */
    SourceHandover(int announcedSource) {
        this.announcedSource = announcedSource;
    }

    void onPacketOfSender(long arrivalNanos) {
        if (!kept.isEmpty()) {
            contestedNanos = arrivalNanos;
            drop();
        }
    }

    /** Whether a stranger's packet takes up the sender's count and clock, so that only the SSRC is new. */
    boolean continues(SenderStats sender, RtpPacket packet) {
        return kept.isEmpty() && sender.isFollowedBy(packet) && isAlone(sender);
    }

    /** Borrows a stranger's packet. Returns those to play before it if it takes over, and otherwise null. */
    @Nullable
    List<Kept> offer(@Nullable SenderStats sender, RtpPacket packet, ByteBuf bytes, int index, int length) {
        if (!started) {
            started = true;
            contestedNanos = packet.arrivalNanos();
        }
        if (packet.source() != keptSource || keptBytes > MAX_KEPT_BYTES) {
            drop();
        }
        if (mayTakeOver(sender, packet)) {
            List<Kept> earlier = List.copyOf(kept);
            drop();
            return earlier;
        }
        kept.add(new Kept(ByteBufUtil.getBytes(bytes, index, length), packet.arrivalNanos()));
        keptSource = packet.source();
        keptBytes += length;
        return null;
    }

    private boolean mayTakeOver(@Nullable SenderStats sender, RtpPacket packet) {
        if (announcedSource != 0 && packet.source() == announcedSource) {
            return true;
        }
        if (sender == null) {
            return announcedSource == 0 || packet.arrivalNanos() - contestedNanos >= LONGEST_NANOS;
        }
        long usual = Math.max(SHORTEST_NANOS, GAPS_OF_SILENCE * sender.longestPauseNanos());
        long silence = packet.arrivalNanos() - sender.lastArrivalNanos();
        return silence >= LONGEST_NANOS || (silence >= usual && isAlone(sender));
    }

    private boolean isAlone(SenderStats sender) {
        return sender.lastArrivalNanos() - contestedNanos >= ALONE_NANOS;
    }

    private void drop() {
        kept.clear();
        keptBytes = 0;
    }
}
