package dev.camwall.protocol.payload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.RtpReceiver;
import dev.camwall.protocol.sdp.SessionDescription;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.RecordingListener;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class Mpeg4DepacketizerTest {
    private static final String HEADERS = "000001b001000001200084";
    private static final String INTRA = "000001b610aa";
    private static final String PREDICTED = "000001b650bb";

    @Test
    void receive_headersInTheSdpOrTheStreamAndALoss_givesWholePicturesThatDecodeFromEachKey() {
        RecordingListener heard = new RecordingListener();
        String sdp = "m=video 0 RTP/AVP 96\na=rtpmap:96 MP4V-ES/90000\na=fmtp:96 config=" + HEADERS;
        TrackFormat format = PayloadFormats.choose(new SessionDescription(sdp).videoFormats());
        var allocator = new UnpooledByteBufAllocator(true);
        var depacketizer =
                new Mpeg4Depacketizer(new Track(Codec.MPEG4, 90_000), format, allocator, heard::onAccessUnit);
        String newer = HEADERS.replace("84", "85");
        try (RtpReceiver receiver = new RtpReceiver(96, 90_000, 0, depacketizer, heard::onPacketsLost)) {
            Stream.of(
                            Bytes.rtp(1, 96, 0, 1, true, "1234567890"),
                            Bytes.rtp(1, 96, 1, 2, false, INTRA),
                            Bytes.rtp(1, 96, 2, 2, true, "cc"),
                            Bytes.rtp(1, 96, 3, 3, false, PREDICTED),
                            Bytes.rtp(1, 96, 5, 3, true, "000080dddd"),
                            Bytes.rtp(1, 96, 6, 3, true, newer),
                            Bytes.rtp(1, 96, 7, 4, false, INTRA),
                            Bytes.rtp(1, 96, 8, 5, true, PREDICTED))
                    .forEach(packet -> receiver.onRtp(Unpooled.wrappedBuffer(packet), 0, packet.length, 0));
        }

        assertThat(heard.units)
                .containsExactly(
                        new RecordingListener.Unit(Role.KEY, 2, 0, false, HEADERS + INTRA + "cc"),
                        new RecordingListener.Unit(Role.KEY, 4, 0, true, newer + INTRA),
                        new RecordingListener.Unit(Role.REFERENCE, 5, 0, false, PREDICTED));
        assertThat(allocator.metric().usedDirectMemory()).isZero();
    }
}
