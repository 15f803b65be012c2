package dev.camwall.protocol.rtp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;

/** A view of one packet (RFC 3550 5.1) in a borrowed buffer. One instance serves all the packets of a stream. */
public final class RtpPacket {
    private static final int FIXED_HEADER_BYTES = 12;
    private static final int PADDING = 0x2000_0000;
    private static final int EXTENSION = 0x1000_0000;
    private static final int MARKER = 0x0080_0000;

    private ByteBuf bytes = Unpooled.EMPTY_BUFFER;
    private int firstWord;
    private int timestamp;
    private int source;
    private int extensionStart;
    private int payloadStart;
    private int payloadEnd;
    private long arrivalNanos;

    /** Points the view at a packet. Returns false if it is not well-formed RTP. */
    public boolean wrap(ByteBuf buffer, int index, int length, long arrival) {
        if (length < FIXED_HEADER_BYTES) {
            return false;
        }
        bytes = buffer;
        arrivalNanos = arrival;
        firstWord = buffer.getInt(index);
        timestamp = buffer.getInt(index + 4);
        source = buffer.getInt(index + 8);
        payloadStart = index + FIXED_HEADER_BYTES + 4 * ((firstWord >>> 24) & 0x0F);
        extensionStart = payloadStart;
        payloadEnd = index + length;
        if ((firstWord & EXTENSION) != 0) {
            if (payloadStart + 4 > payloadEnd) {
                return false;
            }
            payloadStart += 4 + 4 * buffer.getUnsignedShort(payloadStart + 2);
        }
        // Padding that cannot fit is a stray bit.
        if ((firstWord & PADDING) != 0 && buffer.getUnsignedByte(payloadEnd - 1) <= payloadEnd - payloadStart) {
            payloadEnd -= buffer.getUnsignedByte(payloadEnd - 1);
        }
        return firstWord >>> 30 == 2 && payloadStart <= payloadEnd;
    }

    public ByteBuf bytes() {
        return bytes;
    }

    /** A new view of the payload alone, valid as long as the packet. */
    public ByteBuf payload() {
        return bytes.slice(payloadStart, payloadEnd - payloadStart);
    }

    /** The index of the header extension's first word. Without one, it is the payload's. */
    public int extensionStart() {
        return extensionStart;
    }

    public int payloadStart() {
        return payloadStart;
    }

    public int payloadEnd() {
        return payloadEnd;
    }

    public boolean marker() {
        return (firstWord & MARKER) != 0;
    }

    public int timestamp() {
        return timestamp;
    }

    public long arrivalNanos() {
        return arrivalNanos;
    }

    void redate(long nanos) {
        arrivalNanos = nanos;
    }

    /** Tells a packet from another with the same number, by its time, its size and both ends of its payload. */
    long fingerprint() {
        int size = payloadEnd - payloadStart;
        long print = (long) timestamp << 16 | size;
        if (size >= Long.BYTES) {
            return (print * 31 + bytes.getLong(payloadStart)) * 31 + bytes.getLong(payloadEnd - Long.BYTES);
        }
        for (int at = payloadStart; at < payloadEnd; at++) {
            print = print * 257 + bytes.getByte(at);
        }
        return print;
    }

    int payloadType() {
        return (firstWord >>> 16) & 0x7F;
    }

    int sequence() {
        return firstWord & 0xFFFF;
    }

    int source() {
        return source;
    }
}
