package dev.camwall.protocol.payload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpReceiver;
import dev.camwall.protocol.sdp.Protection;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.testing.Bytes;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Three bytes choose the format. Records of flags, a length and that many bytes follow. */
public final class SoundFuzz {
    private SoundFuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        if (bytes.length < 3) {
            return;
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        String encoding = List.of("MPEG4-GENERIC", "MP4A-LATM", "PCMU", "MPA", "AMR", "AMR-WB")
                .get(Math.floorMod(in.get(), 6));
        Map<String, String> parameters =
                Map.of("sizelength", String.valueOf(in.get() & 31), "indexlength", String.valueOf(in.get() & 31));
        UnpooledByteBufAllocator allocator = new UnpooledByteBufAllocator(true);
        Depacketizer sound = new SoundDepacketizer(
                new Track(bytes[1] < 0 ? Codec.AAC_LATM : Codec.AAC, 8000),
                new TrackFormat(encoding, 96, 8000, parameters, "", null, "", 0, new Protection(false, List.of(), "")),
                allocator,
                unit -> {
                    try (unit) {
                        assertThat(unit.sizeBytes()).isBetween(1, 64 << 10);
                    }
                });
        try (RtpReceiver receiver = new RtpReceiver(96, 8000, 0, sound, lost -> {})) {
            for (int sequence = 0; in.remaining() >= 2; ) {
                // Its bits stand for the marker, a gap, and the top of the length.
                int flags = in.get();
                byte[] body = new byte[Math.min(((flags & 4) << 6) | (in.get() & 0xFF), in.remaining())];
                in.get(body);
                sequence += 1 + (flags & 2);
                byte[] packet = Bytes.rtp(
                        Bytes.SOURCE,
                        96,
                        sequence,
                        sequence * 160,
                        (flags & 1) != 0,
                        HexFormat.of().formatHex(body));
                receiver.onRtp(Unpooled.wrappedBuffer(packet), 0, packet.length, 0);
            }
        }
        assertThat(allocator.metric().usedDirectMemory()).as("leaked bytes").isZero();
    }
}
