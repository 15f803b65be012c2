package dev.camwall.protocol.av1;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.rtp.RtpTimeline;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.util.function.Consumer;

/** Unpacks the OBU elements of the AOMedia RTP payload format, and hands on the temporal units that are whole. */
public final class Av1Depacketizer implements Depacketizer {
    private static final int CONTINUES_LAST = 0x80;
    private static final int CONTINUES_IN_NEXT = 0x40;

    private final Track track;
    private final Consumer<AccessUnit> out;
    private final RtpTimeline timeline;
    private final UnitBuffer unit;
    private final TemporalUnit obus;

    /** An OBU's size goes before it, so its fragments are joined here first. */
    private final UnitBuffer fragments;

    private boolean begun;
    private boolean midElement;
    private int rtpTime;
    private long arrivalNanos;
    private boolean damaged;
    private boolean afterLoss;
    private boolean lastWasMarked;

    /** After a gap, and on joining a stream, whole frames may be missing from the front of the next unit. */
    private boolean nextInDoubt = true;

    private boolean startInDoubt;

    /** The consumer takes ownership of each unit. */
    public Av1Depacketizer(Track track, ByteBufAllocator allocator, Consumer<AccessUnit> out) {
        this.track = track;
        this.out = out;
        timeline = new RtpTimeline(track.clockRate());
        unit = new UnitBuffer(allocator);
        obus = new TemporalUnit(unit);
        fragments = new UnitBuffer(allocator);
    }

    @Override
    public void onPacket(RtpPacket packet) {
        ByteBuf payload = packet.payload();
        if (begun && packet.timestamp() != rtpTime) {
            finish(false);
        }
        if (payload.isReadable()) {
            if (!begun) {
                begun = true;
                startInDoubt = nextInDoubt;
                rtpTime = packet.timestamp();
                arrivalNanos = packet.arrivalNanos();
            }
            nextInDoubt = false;
            damaged = damaged || !readElements(payload);
        }
        if (begun && packet.marker()) {
            finish(true);
        }
    }

    /** Returns whether the elements could be read and follow on from the packet before. */
    private boolean readElements(ByteBuf payload) {
        int header = payload.readUnsignedByte();
        if (((header & CONTINUES_LAST) != 0) != midElement) {
            return false;
        }
        int count = (header >> 4) & 3;
        for (int number = 1; payload.isReadable() || number == count; number++) {
            int length = number == count ? payload.readableBytes() : TemporalUnit.readLength(payload);
            if (length < 0) {
                return false;
            }
            ByteBuf element = payload.readSlice(length);
            boolean last = !payload.isReadable() && number + 1 != count;
            if (!readElement(element, last && (header & CONTINUES_IN_NEXT) != 0)) {
                return false;
            }
        }
        return true;
    }

    private boolean readElement(ByteBuf element, boolean continues) {
        if (!continues && !midElement) {
            return obus.add(element);
        }
        fragments.append(element, 0, element.writerIndex());
        midElement = continues;
        if (continues) {
            return true;
        }
        ByteBuf joined = fragments.bytes().slice(fragments.start(), fragments.size());
        fragments.truncate(0);
        return obus.add(joined);
    }

    /** A sequence header or hidden frame that is sent as a unit of its own waits for the frame that is shown. */
    private void finish(boolean marked) {
        // Only a decoder can count a frame's tiles. Where a marker was due and none came, the last may be missing.
        boolean endInDoubt = obus.awaitsTiles() || (!marked && lastWasMarked && obus.hasTileGroups());
        boolean whole = !damaged && !midElement && !endInDoubt && (!startInDoubt || obus.startsSequence());
        lastWasMarked = marked;
        begun = false;
        damaged = false;
        midElement = false;
        fragments.truncate(0);
        if (whole && obus.showsFrame()) {
            Role role = obus.complete();
            long timestamp = timeline.place(rtpTime, arrivalNanos);
            AccessUnit taken = unit.take(track, role, timestamp, arrivalNanos, afterLoss);
            obus.clear();
            afterLoss = false;
            out.accept(taken);
        } else if (!whole) {
            obus.clear();
            afterLoss = true;
        }
    }

    @Override
    public void onGap() {
        damaged = begun;
        if (!begun) {
            obus.clear();
        }
        afterLoss = true;
        nextInDoubt = true;
    }

    @Override
    public void close() {
        unit.close();
        fragments.close();
    }
}
