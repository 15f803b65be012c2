package dev.camwall.protocol.unit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.Receiving;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;

/** Feeds a depacketizer with records of a kind, a length and that many bytes. */
public final class PayloadFuzz {
    private PayloadFuzz() {}

    /** A kind's bits stand for the marker, a new time, a gap, and a header extension at the front of the bytes. */
    public static List<String> pictures(Codec codec, byte[] input, Cause... allowed) {
        ByteBuffer records = ByteBuffer.wrap(input);
        try (Receiving in = new Receiving(codec)) {
            try {
                for (int time = 0; records.remaining() >= 2; in.nanos += 40_000_000) {
                    int kind = records.get();
                    byte[] body = new byte[Math.min(records.get() & 0xFF, records.remaining())];
                    records.get(body);
                    time += (kind & 2) * 1800;
                    in.sequence += 1 + (kind & 4);
                    byte[] packet = Bytes.rtp(
                            Bytes.SOURCE,
                            96,
                            in.sequence,
                            time,
                            (kind & 1) != 0,
                            HexFormat.of().formatHex(body));
                    packet[0] = (byte) ((kind & 8) == 0 ? 0x80 : 0x90);
                    in.raw(packet);
                }
            } catch (FaultException typed) {
                assertThat(typed.fault().cause()).isIn((Object[]) allowed);
            }
            return in.heard.pictures();
        }
    }
}
