package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.nal.StartCodes;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.rtp.RtpTimeline;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import java.util.function.Consumer;

/**
 * MPEG-1 and MPEG-2 video (RFC 2250 3). Senders leave the payload header empty and cut the stream anywhere, so pictures
 * are found by their start codes.
 */
final class Mpeg2Depacketizer implements Depacketizer {
    private static final int HEADER_BYTES = 4;
    private static final int HAS_SECOND_HEADER = 0x04;

    private static final int PICTURE = 0x00;
    private static final int SEQUENCE = 0xB3;
    private static final int GROUP = 0xB8;
    private static final int INTRA = 1;
    private static final int BIDIRECTIONAL = 3;

    /** A start code, and as much of a picture's header as gives its type. */
    private static final int CODE_BYTES = 6;

    private final Track track;
    private final Consumer<AccessUnit> out;
    private final UnitBuffer unit;
    private final RtpTimeline timeline;

    private byte[] sequenceHeader = {};
    private boolean begun;
    private boolean hasSequence;
    private boolean hasGroup;
    private int pictureType;
    private int searchedBytes;
    private int rtpTime;
    private long arrivalNanos;
    private boolean afterLoss;

    /** The consumer takes ownership of each unit. */
    Mpeg2Depacketizer(Track track, ByteBufAllocator allocator, Consumer<AccessUnit> out) {
        this.track = track;
        this.out = out;
        unit = new UnitBuffer(allocator);
        timeline = new RtpTimeline(track.clockRate());
    }

    @Override
    public void onPacket(RtpPacket packet) {
        ByteBuf payload = packet.payload();
        int start =
                payload.isReadable() && (payload.getByte(0) & HAS_SECOND_HEADER) != 0 ? 2 * HEADER_BYTES : HEADER_BYTES;
        if (start < payload.writerIndex()) {
            unit.append(payload, start, payload.writerIndex());
        }
        for (int at = nextCode(); at >= 0; at = nextCode()) {
            int code = unit.bytes().getUnsignedByte(unit.start() + at + 3);
            if (code == PICTURE || code == SEQUENCE || code == GROUP) {
                onHeader(code, begun && pictureType == 0 ? at : beginAt(at, packet));
            }
        }
        if (packet.marker() && pictureType != 0) {
            emit();
        } else if (!begun && unit.size() > CODE_BYTES) {
            afterLoss = true;
            keepFrom(unit.size() - CODE_BYTES, false);
        }
    }

    /** Its offset in the unit, or -1. */
    private int nextCode() {
        int end = unit.start() + unit.size();
        int found = StartCodes.find(unit.bytes(), unit.start() + searchedBytes, end);
        if (found + CODE_BYTES > end) {
            searchedBytes = Math.max(searchedBytes, unit.size() - CODE_BYTES);
            return -1;
        }
        searchedBytes = found - unit.start() + StartCodes.SHORT_BYTES;
        return found - unit.start();
    }

    /** Returns where the header at the offset now is. */
    private int beginAt(int offset, RtpPacket packet) {
        keepFrom(offset, begun);
        begun = true;
        searchedBytes = StartCodes.SHORT_BYTES;
        rtpTime = packet.timestamp();
        arrivalNanos = packet.arrivalNanos();
        return 0;
    }

    private void keepFrom(int offset, boolean frontIsPicture) {
        if (offset > 0) {
            byte[] rest = unit.cutFrom(offset);
            if (frontIsPicture) {
                emit();
            }
            clear();
            unit.append(rest);
        }
    }

    private void onHeader(int code, int offset) {
        if (hasSequence && !hasGroup && code != SEQUENCE) {
            sequenceHeader = ByteBufUtil.getBytes(unit.bytes(), unit.start(), offset);
        }
        hasSequence |= code == SEQUENCE;
        hasGroup |= code == GROUP;
        if (code == PICTURE) {
            pictureType = Math.max(INTRA, unit.bytes().getUnsignedByte(unit.start() + offset + 5) >> 3 & 7);
        }
    }

    private void emit() {
        boolean key = pictureType == INTRA && (hasSequence || hasGroup) && sequenceHeader.length > 0;
        if (key && !hasSequence) {
            unit.replaceFront(0, sequenceHeader);
        }
        Role role = key ? Role.KEY : pictureType == BIDIRECTIONAL ? Role.DISPOSABLE : Role.REFERENCE;
        AccessUnit whole = unit.take(track, role, timeline.place(rtpTime, arrivalNanos), arrivalNanos, afterLoss);
        afterLoss = false;
        clear();
        out.accept(whole);
    }

    private void clear() {
        unit.truncate(0);
        begun = false;
        hasSequence = false;
        hasGroup = false;
        pictureType = 0;
        searchedBytes = 0;
    }

    @Override
    public void onGap() {
        clear();
        afterLoss = true;
    }

    @Override
    public void close() {
        unit.close();
    }
}
