package dev.camwall.protocol.srtp;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.security.GeneralSecurityException;

/** Turns one track's SRTP packets, which come in order, into RTP. The connection's loop calls. */
public final class SrtpReceiver {
    private static final int FIXED_HEADER_BYTES = 12;
    private static final int EXTENSION = 0x10;
    private static final int MAX_FORGED_IN_A_ROW = 100;

    /** Each costs one check of a packet. Before giving up, they reach 400 million packets into a stream. */
    private static final int ROLLOVERS_TRIED_AT_ONCE = 64;

    private final PacketCipher cipher;
    private final ByteBuf plain = Unpooled.buffer();
    private boolean mayBePlain;
    private boolean started;
    private int source;
    private long lastIndex;
    private int forgedInARow;

    /** @param mayBePlain the description offers a key but does not name SAVP, so the packets have to tell */
    public SrtpReceiver(MasterKey key, boolean mayBePlain) {
        this.mayBePlain = mayBePlain;
        try {
            cipher = new PacketCipher(key);
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("every Java runtime has AES and HMAC", missing);
        }
    }

    /**
     * Borrows the bytes. The result is valid until the next call, and is empty if the packet is forged or a repeat.
     * Throws if none is genuine for long.
     */
    public ByteBuf open(ByteBuf bytes, int index, int length) {
        plain.clear().writeBytes(bytes, index, length);
        int headerBytes = headerBytes();
        if (headerBytes > length) {
            return plain.clear();
        }
        int from = plain.getInt(8);
        int sequence = plain.getUnsignedShort(2);
        boolean known = started && from == source;
        long packetIndex = known ? lastIndex + (short) (sequence - lastIndex) : sequence;
        if (known && packetIndex <= lastIndex) {
            return plain.clear();
        }
        int plainBytes = decrypt(headerBytes, length, packetIndex);
        // No packet says how often the count has rolled over, in a shared stream or before the first that came.
        int tries = started || mayBePlain ? 0 : ROLLOVERS_TRIED_AT_ONCE;
        for (int i = 1; i <= tries && plainBytes == PacketCipher.FORGED; i++) {
            packetIndex = ((long) forgedInARow * tries + i) << Short.SIZE | sequence;
            plain.clear().writeBytes(bytes, index, length);
            plainBytes = decrypt(headerBytes, length, packetIndex);
        }
        if (plainBytes != PacketCipher.FORGED) {
            started = true;
            mayBePlain = false;
            source = from;
            lastIndex = packetIndex;
            forgedInARow = 0;
            return plain.writerIndex(plainBytes);
        } else if (mayBePlain) {
            return plain.clear().writeBytes(bytes, index, length);
        } else if (++forgedInARow == MAX_FORGED_IN_A_ROW) {
            throw new FaultException(Cause.BAD_REPLY, "its SRTP packets do not match the key in its description");
        }
        return plain.clear();
    }

    private int headerBytes() {
        int first = plain.isReadable() ? plain.getByte(0) : 0;
        int size = FIXED_HEADER_BYTES + Integer.BYTES * (first & 0x0F);
        if ((first & EXTENSION) == 0) {
            return size;
        }
        return size
                + Integer.BYTES * (1 + (plain.isReadable(size + Integer.BYTES) ? plain.getUnsignedShort(size + 2) : 0));
    }

    private int decrypt(int headerBytes, int length, long packetIndex) {
        try {
            return cipher.open(plain.array(), headerBytes, length, packetIndex);
        } catch (GeneralSecurityException misused) {
            throw new IllegalStateException(misused);
        }
    }
}
