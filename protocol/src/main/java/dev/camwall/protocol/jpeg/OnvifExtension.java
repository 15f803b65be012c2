package dev.camwall.protocol.jpeg;

import dev.camwall.protocol.rtp.RtpPacket;
import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/**
 * Finds the JPEG segments in an RTP header extension (ONVIF Streaming Specification 5.1.4). It ends where the payload
 * begins, whether it stands alone or inside ONVIF's replay extension, and its first word is a profile and the count of
 * the words that follow. What is found is a view of the packet.
 */
final class OnvifExtension {
    private static final int IN_FIRST_PACKET = 0xFFD8;
    private static final int IN_LATER_PACKET = 0xFFFF;
    private static final int REPLAY = 0xABAC;
    private static final int REPLAY_BYTES = 16;
    private static final int RTP_HEADER_BYTES = 12;
    private static final int VERSION_AND_EXTENSION = 0x90;
    private static final int MAX_WORDS = 1024;

    private OnvifExtension() {}

    static @Nullable ByteBuf first(RtpPacket packet) {
        return find(packet, IN_FIRST_PACKET);
    }

    static @Nullable ByteBuf later(RtpPacket packet) {
        return find(packet, IN_LATER_PACKET);
    }

    private static @Nullable ByteBuf find(RtpPacket packet, int profile) {
        ByteBuf bytes = packet.bytes();
        for (int words = 0, at = packet.payloadStart() - 4;
                words <= MAX_WORDS && at >= RTP_HEADER_BYTES;
                words++, at -= 4) {
            if (bytes.getInt(at) == ((profile << 16) | words)
                    && (endsHeader(packet, at) || endsReplayFields(packet, at))) {
                return bytes.slice(at + 4, 4 * words);
            }
        }
        return null;
    }

    private static boolean endsReplayFields(RtpPacket packet, int index) {
        return endsHeader(packet, index - REPLAY_BYTES)
                && packet.bytes().getUnsignedShort(index - REPLAY_BYTES) == REPLAY;
    }

    /** The buffer may hold other packets before this one. ONVIF allows no CSRCs. */
    private static boolean endsHeader(RtpPacket packet, int index) {
        int start = index - RTP_HEADER_BYTES;
        return start >= 0
                && (packet.bytes().getByte(start) & 0xDF) == VERSION_AND_EXTENSION
                && packet.bytes().getInt(start + 4) == packet.timestamp();
    }
}
