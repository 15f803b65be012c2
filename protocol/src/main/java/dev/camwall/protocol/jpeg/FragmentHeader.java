package dev.camwall.protocol.jpeg;

import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/**
 * The main header and the restart header of a packet (RFC 2435 3.1 and 3.1.7).
 *
 * @param type 0 for 4:2:2, or 1 for 4:2:0
 */
record FragmentHeader(int offset, int type, int quality, int widthByte, int heightByte, int restartInterval) {
    private static final int MAIN_BYTES = 8;
    private static final int RESTART_BYTES = 4;
    private static final int WITH_RESTARTS = 64;

    /** Reads past the headers. Null if they are cut short. */
    static @Nullable FragmentHeader read(ByteBuf payload) {
        if (payload.readableBytes() < MAIN_BYTES) {
            return null;
        }
        int offset = payload.skipBytes(1).readUnsignedMedium();
        int type = payload.readUnsignedByte();
        int quality = payload.readUnsignedByte();
        int widthByte = payload.readUnsignedByte();
        int heightByte = payload.readUnsignedByte();
        boolean restarts = (type & WITH_RESTARTS) != 0;
        if (restarts && payload.readableBytes() < RESTART_BYTES) {
            return null;
        }
        int restartInterval = restarts ? payload.readInt() >>> 16 : 0;
        return new FragmentHeader(offset, type & ~WITH_RESTARTS, quality, widthByte, heightByte, restartInterval);
    }
}
