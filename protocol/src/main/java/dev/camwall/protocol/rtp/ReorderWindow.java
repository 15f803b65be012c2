package dev.camwall.protocol.rtp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Puts datagrams back in order and drops repeats. One that comes in its turn is neither copied nor delayed. */
public final class ReorderWindow implements AutoCloseable {
    /** How long packets wait for one that is missing before them. */
    public static final long WAIT_NANOS = 30_000_000;

    static final int SLOTS = 128;

    /** Takes the packets in order. */
    @FunctionalInterface
    public interface Next {
        /** Borrows the bytes. Returns whether they were a new packet of the video. */
        boolean onRtp(ByteBuf bytes, int index, int length, long arrivalNanos);
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Held(byte[] bytes, long arrivalNanos) {}

    /** After this, packets from behind are a sender that has restarted its count. */
    private static final long QUIET_NANOS = 1_000_000_000;

    private final int payloadType;
    private final Next next;
    private final RtpPacket packet = new RtpPacket();
    private final Held[] slots = new Held[SLOTS];
    private int held;
    private boolean started;
    private int source;
    private short expected;
    private int afterJump = -1;
    private long lastPassedNanos;
    private long lastFingerprint;
    private boolean betweenPictures;

    public ReorderWindow(int payloadType, Next next) {
        this.payloadType = payloadType;
        this.next = next;
    }

    /** Borrows the datagram. */
    public void offer(ByteBuf datagram, long nowNanos) {
        if (!wrap(datagram, nowNanos)) {
            return;
        }
        short sequence = (short) packet.sequence();
        boolean video = packet.payloadType() == payloadType;
        if (!started || packet.source() != source) {
            offerOfStranger(datagram, nowNanos);
            return;
        }
        int ahead = (short) (sequence - expected);
        if (ahead == -1 && video && packet.fingerprint() != lastFingerprint) {
            // Private data has used this number, or the camera gives it to several packets.
            pass(datagram, nowNanos);
            return;
        }
        if (Math.abs(ahead) > RtpReceiver.MAX_DROPOUT || (ahead < 0 && nowNanos - lastPassedNanos > QUIET_NANOS)) {
            // RFC 3550 A.1: one such packet is a stray, and two in a row are a new count.
            boolean second = packet.sequence() == afterJump;
            afterJump = (sequence + 1) & 0xFFFF;
            if (!second || !video) {
                return;
            }
            close();
            expected = sequence;
        } else if (ahead < 0) {
            return;
        }
        while ((short) (sequence - expected) >= SLOTS) {
            advance();
        }
        if (sequence != expected) {
            hold(sequence, video, datagram, nowNanos);
        } else if (pass(datagram, nowNanos)) {
            free(expected++);
        }
        drain();
    }

    /** The receiver decides which sender is the camera. */
    private void offerOfStranger(ByteBuf datagram, long nowNanos) {
        if (next.onRtp(datagram, datagram.readerIndex(), datagram.readableBytes(), nowNanos)) {
            close();
            started = true;
            source = packet.source();
            expected = (short) (packet.sequence() + 1);
            lastPassedNanos = nowNanos;
            lastFingerprint = packet.fingerprint();
            betweenPictures = packet.marker();
        }
    }

    private void hold(short sequence, boolean video, ByteBuf datagram, long nowNanos) {
        Held before = slots[sequence & (SLOTS - 1)];
        if (before == null || video) {
            held += before == null ? 1 : 0;
            slots[sequence & (SLOTS - 1)] =
                    new Held(ByteBufUtil.getBytes(datagram), before == null ? nowNanos : before.arrivalNanos);
        }
    }

    public boolean isWaiting() {
        return held > 0;
    }

    /** Gives up on the packets that others have waited for long enough. */
    public void expire(long nowNanos) {
        while (held > 0
                && Arrays.stream(slots).anyMatch(each -> each != null && nowNanos - each.arrivalNanos >= WAIT_NANOS)) {
            while (slots[expected & (SLOTS - 1)] == null) {
                expected++;
            }
            drain();
        }
    }

    private void drain() {
        for (Held due = free(expected); due != null; due = free(expected)) {
            if (pass(Unpooled.wrappedBuffer(due.bytes), due.arrivalNanos)) {
                expected++;
            }
        }
    }

    private void advance() {
        Held due = free(expected++);
        if (due != null) {
            pass(Unpooled.wrappedBuffer(due.bytes), due.arrivalNanos);
        }
    }

    private @Nullable Held free(short sequence) {
        Held was = slots[sequence & (SLOTS - 1)];
        slots[sequence & (SLOTS - 1)] = null;
        held -= was == null ? 0 : 1;
        return was;
    }

    /** Private data may repeat the number of a picture's last packet, and must not hide that packet's loss. */
    private boolean pass(ByteBuf datagram, long arrivalNanos) {
        wrap(datagram, arrivalNanos);
        if (packet.payloadType() == payloadType) {
            lastFingerprint = packet.fingerprint();
            betweenPictures = packet.marker();
        } else if (!betweenPictures) {
            return false;
        }
        lastPassedNanos = arrivalNanos;
        next.onRtp(datagram, datagram.readerIndex(), datagram.readableBytes(), arrivalNanos);
        return true;
    }

    private boolean wrap(ByteBuf datagram, long arrivalNanos) {
        return packet.wrap(datagram, datagram.readerIndex(), datagram.readableBytes(), arrivalNanos);
    }

    /** Drops what is waiting. */
    @Override
    public void close() {
        Arrays.fill(slots, null);
        held = 0;
    }
}
