package dev.camwall.protocol.nal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.Receiving;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/**
 * RTP, RTCP, both depacketizers, and the SPS and slice parsers. The input is records of a kind, a length and that many
 * bytes. The first is also the SDP's parameter set.
 */
public final class PacketFuzz {
    private PacketFuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        for (Codec codec : new Codec[] {Codec.H264, Codec.H265}) {
            ByteBuffer records = ByteBuffer.wrap(bytes);
            String hint = bytes.length < 2
                    ? ""
                    : HexFormat.of().formatHex(body(records.duplicate().position(1)));
            try (Receiving in = new Receiving(codec, hint)) {
                feed(in, records);
                // Zeros that padded the picture before may lead, as Annex B allows.
                assertThat(in.heard.pictures()).allMatch(picture -> picture.matches("(00){2,}+01.*"));
            }
        }
    }

    private static void feed(Receiving in, ByteBuffer records) {
        try {
            for (int time = 0; records.remaining() >= 2; in.nanos += 40_000_000) {
                int kind = records.get() & 7;
                byte[] body = body(records);
                switch (kind) {
                    case 0 -> in.raw(body);
                    case 1 -> in.receiver.onRtcp(Unpooled.wrappedBuffer(body), 0, body.length, in.nanos);
                    case 2 -> in.receiver.report(in.nanos);
                    case 3 -> in.sequence += body.length;
                    default -> {
                        time += kind >= 6 ? 3600 : 0;
                        in.raw(Bytes.rtp(
                                Bytes.SOURCE,
                                96,
                                in.sequence++,
                                time,
                                kind % 2 == 1,
                                HexFormat.of().formatHex(body)));
                    }
                }
            }
        } catch (FaultException typed) {
            assertThat(typed.fault().cause()).isEqualTo(Cause.OVER_LIMIT);
        }
    }

    private static byte[] body(ByteBuffer records) {
        byte[] body = new byte[Math.min(records.get() & 0xFF, records.remaining())];
        records.get(body);
        return body;
    }
}
