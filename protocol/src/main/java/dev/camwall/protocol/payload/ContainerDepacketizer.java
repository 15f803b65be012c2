package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBufAllocator;
import java.util.function.Consumer;

/** MPEG transport and program streams (RFC 2250, 2). Each payload is handed on as it is, for a demuxer. */
final class ContainerDepacketizer implements Depacketizer {
    private final Track track;
    private final UnitBuffer unit;
    private final Consumer<AccessUnit> out;
    private boolean afterLoss;

    ContainerDepacketizer(Track track, ByteBufAllocator allocator, Consumer<AccessUnit> out) {
        this.track = track;
        this.unit = new UnitBuffer(allocator);
        this.out = out;
    }

    @Override
    public void onPacket(RtpPacket packet) {
        if (packet.payloadEnd() > packet.payloadStart()) {
            unit.append(packet.bytes(), packet.payloadStart(), packet.payloadEnd());
            boolean lost = afterLoss;
            afterLoss = false;
            // The container has the pictures' times.
            out.accept(unit.take(track, AccessUnit.Role.REFERENCE, 0, packet.arrivalNanos(), lost));
        }
    }

    @Override
    public void onGap() {
        afterLoss = true;
    }

    @Override
    public void close() {
        unit.close();
    }
}
