package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.rtp.RtpTimeline;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.util.function.Consumer;

/** Joins the pieces of VP8, VP9 or H.263 frames. A frame ends at its marker, or else where the next begins. */
final class FrameDepacketizer implements Depacketizer {
    private final Track track;
    private final FramePayload format;
    private final Consumer<AccessUnit> out;
    private final UnitBuffer frame;
    private final RtpTimeline timeline;

    private boolean begun;
    private int rtpTime;
    private long arrivalNanos;
    private boolean afterLoss;

    /** The consumer takes ownership of each unit. */
    FrameDepacketizer(Track track, FramePayload format, ByteBufAllocator allocator, Consumer<AccessUnit> out) {
        this.track = track;
        this.format = format;
        this.out = out;
        frame = new UnitBuffer(allocator);
        timeline = new RtpTimeline(track.clockRate());
    }

    @Override
    public void onPacket(RtpPacket packet) {
        ByteBuf payload = packet.payload();
        if (!payload.isReadable()) {
            return; // padding
        }
        FramePayload.Piece piece;
        try {
            piece = format.readHeader(payload);
        } catch (IndexOutOfBoundsException cutShort) {
            onGap();
            return;
        }
        if (piece == FramePayload.Piece.FIRST) {
            finish();
            begun = true;
            rtpTime = packet.timestamp();
            arrivalNanos = packet.arrivalNanos();
        }
        if (!begun) {
            afterLoss = true;
        } else if (payload.isReadable()) {
            format.append(payload, frame);
        }
        if (packet.marker()) {
            finish();
        }
    }

    private void finish() {
        begun = false;
        if (frame.size() == 0) {
            return;
        }
        long front = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            front = front << 8 | (i < frame.size() ? frame.bytes().getUnsignedByte(frame.start() + i) : 0);
        }
        AccessUnit whole =
                frame.take(track, format.role(front), timeline.place(rtpTime, arrivalNanos), arrivalNanos, afterLoss);
        afterLoss = false;
        out.accept(whole);
    }

    @Override
    public void onGap() {
        frame.truncate(0);
        begun = false;
        afterLoss = true;
    }

    @Override
    public void close() {
        frame.close();
    }
}
