package dev.camwall.protocol.payload;

import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;

/** Refuses H.264 that is declared as interleaved only if it is so, since the declaration may be wrong. It owns the next. */
record InterleavingCheck(Depacketizer next) implements Depacketizer {
    @Override
    public void onPacket(RtpPacket packet) {
        int type =
                packet.payloadEnd() > packet.payloadStart() ? packet.bytes().getByte(packet.payloadStart()) & 0x1F : 0;
        // STAP-B, MTAP16, MTAP24 and FU-B
        if (type == 25 || type == 26 || type == 27 || type == 29) {
            throw PayloadFormats.unsupported("H264" + PayloadFormats.OUT_OF_ORDER);
        }
        next.onPacket(packet);
    }

    @Override
    public void onGap() {
        next.onGap();
    }

    @Override
    public void close() {
        next.close();
    }
}
