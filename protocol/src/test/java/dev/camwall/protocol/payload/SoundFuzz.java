package dev.camwall.protocol.payload;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpReceiver;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.testing.Bytes;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

final class SoundFuzz {
    @FuzzTest
    void receive_anyPackets_givesOnlyBoundedFramesWithNoLeak(FuzzedDataProvider input) {
        String encoding = input.pickValue(List.of("MPEG4-GENERIC", "MP4A-LATM", "PCMU"));
        Map<String, String> parameters = Map.of(
                "sizelength",
                String.valueOf(input.consumeInt(0, 20)),
                "indexlength",
                String.valueOf(input.consumeInt(0, 20)));
        UnpooledByteBufAllocator allocator = new UnpooledByteBufAllocator(true);
        Depacketizer sound = new SoundDepacketizer(
                new Track(Codec.AAC, 8000),
                new TrackFormat(encoding, 96, 8000, parameters, "", null, "", 0),
                allocator,
                unit -> {
                    try (unit) {
                        assertThat(unit.sizeBytes()).isBetween(1, 64 << 10);
                    }
                });
        try (RtpReceiver receiver = new RtpReceiver(96, 8000, 0, sound, lost -> {})) {
            for (int sequence = 0; input.remainingBytes() > 0; sequence += input.consumeInt(1, 2)) {
                byte[] packet = Bytes.rtp(
                        Bytes.SOURCE,
                        96,
                        sequence,
                        sequence * 160,
                        input.consumeBoolean(),
                        HexFormat.of().formatHex(input.consumeBytes(input.consumeInt(0, 300))));
                receiver.onRtp(Unpooled.wrappedBuffer(packet), 0, packet.length, 0);
            }
        }
        assertThat(allocator.metric().usedDirectMemory()).as("leaked bytes").isZero();
    }
}
