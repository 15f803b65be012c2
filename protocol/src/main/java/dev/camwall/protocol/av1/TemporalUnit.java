package dev.camwall.protocol.av1;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.FaultException;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import java.nio.ByteBuffer;

/** Writes OBUs as a decoder reads them (AV1 5.2): a temporal delimiter first, and a size field in each. */
final class TemporalUnit {
    private static final int SEQUENCE_HEADER = 1;
    private static final int DELIMITER = 2;
    private static final int FRAME_HEADER = 3;
    private static final int TILE_GROUP = 4;
    private static final int FRAME = 6;
    private static final int TILE_LIST = 8;
    private static final int PADDING = 15;

    private static final int FORBIDDEN = 0x80;
    private static final int HAS_EXTENSION = 0x04;
    private static final int HAS_SIZE = 0x02;
    private static final int MAX_LENGTH_BYTES = 8;

    /** A frame header's first bits: not an existing frame, of type KEY_FRAME, and shown. */
    private static final int SHOWN_KEY_FRAME = 0b0001;

    /** Either bit shows a frame: an existing one, or this one. */
    private static final int SHOWS = 0b1001;

    private static final int SHOWS_EXISTING = 0b1000;

    private static final byte[] EMPTY_DELIMITER = {(DELIMITER << 3) | HAS_SIZE, 0};
    private static final int DELIMITER_BYTES = EMPTY_DELIMITER.length;
    private static final int MAX_SEQUENCE_HEADER_BYTES = 4 << 10;

    private final UnitBuffer unit;

    /** The latest sequence header as written, with a delimiter before it. */
    private byte[] sequenceFront = {};

    private boolean onlyKeyFrames;
    private boolean hasSequenceHeader;
    private boolean hasFrame;
    private boolean key;
    private boolean showsFrame;
    private boolean awaitsTiles;
    private boolean hasTileGroups;

    TemporalUnit(UnitBuffer unit) {
        this.unit = unit;
    }

    /** Reads a leb128 count of the bytes that follow it. Negative if it is cut short, or they are. */
    static int readLength(ByteBuf bytes) {
        long length = 0;
        for (int i = 0; i < MAX_LENGTH_BYTES && bytes.isReadable(); i++) {
            int next = bytes.readUnsignedByte();
            length |= (long) (next & 0x7F) << (7 * i);
            if (next < 0x80) {
                return length <= bytes.readableBytes() ? (int) length : -1;
            }
        }
        return -1;
    }

    /** Borrows a whole element, in which a sender may have left size fields. Returns whether it could be read. */
    boolean add(ByteBuf element) {
        while (element.isReadable()) {
            int header = element.readUnsignedByte();
            boolean extended = (header & HAS_EXTENSION) != 0;
            if ((header & FORBIDDEN) != 0 || (extended && !element.isReadable())) {
                return false;
            }
            int extension = extended ? element.readUnsignedByte() : 0;
            int length = (header & HAS_SIZE) != 0 ? readLength(element) : element.readableBytes();
            if (length < 0) {
                return false;
            }
            ByteBuf body = element.readSlice(length);
            int type = header >> 3;
            if (!note(type, body)) {
                return false;
            }
            if (type == SEQUENCE_HEADER) {
                keepSequenceHeader(header, extension, body);
            } else if (type != DELIMITER && type != TILE_LIST && type != PADDING) {
                write(header, extension, body);
            }
        }
        return true;
    }

    private boolean note(int type, ByteBuf body) {
        if (type == SEQUENCE_HEADER) {
            SequenceHeader sequence = SequenceHeader.parse(body);
            if (sequence == null) {
                return false;
            }
            sequence.largest().requireWithinLimit();
            onlyKeyFrames = sequence.onlyKeyFrames();
            hasSequenceHeader |= !hasFrame;
        } else if (type == FRAME || type == FRAME_HEADER) {
            if (!body.isReadable()) {
                return false;
            }
            int firstBits = onlyKeyFrames ? SHOWN_KEY_FRAME : body.getUnsignedByte(0) >> 4;
            key |= !hasFrame && firstBits == SHOWN_KEY_FRAME;
            hasFrame = true;
            showsFrame |= (firstBits & SHOWS) != 0;
            awaitsTiles = type == FRAME_HEADER && firstBits < SHOWS_EXISTING;
        } else if (type == TILE_GROUP) {
            awaitsTiles = false;
            hasTileGroups = true;
            return hasFrame;
        }
        return true;
    }

    private void keepSequenceHeader(int header, int extension, ByteBuf body) {
        if (body.readableBytes() > MAX_SEQUENCE_HEADER_BYTES) {
            throw FaultException.overLimit("a sequence header", MAX_SEQUENCE_HEADER_BYTES);
        }
        int offset = Math.max(unit.size(), DELIMITER_BYTES);
        write(header, extension, body);
        byte[] written = ByteBufUtil.getBytes(unit.bytes(), unit.start() + offset, unit.size() - offset);
        sequenceFront = ByteBuffer.allocate(DELIMITER_BYTES + written.length)
                .put(EMPTY_DELIMITER)
                .put(written)
                .array();
    }

    private void write(int header, int extension, ByteBuf body) {
        if (unit.size() == 0) {
            unit.append(EMPTY_DELIMITER);
        }
        unit.appendByte(header | HAS_SIZE);
        if ((header & HAS_EXTENSION) != 0) {
            unit.appendByte(extension);
        }
        int rest = body.readableBytes();
        for (; rest >= 0x80; rest >>= 7) {
            unit.appendByte(rest | 0x80);
        }
        unit.appendByte(rest);
        unit.append(body, 0, body.writerIndex());
    }

    /** Every temporal unit does (AV1 7.5), so until then there is more to come. */
    boolean showsFrame() {
        return showsFrame;
    }

    boolean awaitsTiles() {
        return awaitsTiles;
    }

    boolean hasTileGroups() {
        return hasTileGroups;
    }

    /** A sequence header, and then a shown key frame. An RTP packet's own flag for this is not relied on. */
    boolean startsSequence() {
        return hasSequenceHeader && key;
    }

    /** Once for a whole unit. A key frame that came without a sequence header gets the latest. */
    Role complete() {
        if (!key || sequenceFront.length == 0) {
            return Role.REFERENCE;
        }
        if (!hasSequenceHeader) {
            unit.replaceFront(DELIMITER_BYTES, sequenceFront);
        }
        return Role.KEY;
    }

    void clear() {
        unit.truncate(0);
        hasSequenceHeader = false;
        hasFrame = false;
        key = false;
        showsFrame = false;
        awaitsTiles = false;
        hasTileGroups = false;
    }
}
