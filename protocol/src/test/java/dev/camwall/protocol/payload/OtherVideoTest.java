package dev.camwall.protocol.payload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.protocol.rtp.RtpReceiver;
import dev.camwall.protocol.sdp.SessionDescription;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.MediaTools;
import dev.camwall.protocol.testing.RecordingListener;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** VP8, VP9, MPEG-1, MPEG-2 and H.263. */
class OtherVideoTest {
    private static final int FRAMES = 12;
    private static final int GOP = 6;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "VP8|ivf|libvpx -deadline realtime|",
                "VP9|ivf|libvpx-vp9 -deadline realtime -cpu-used 8|-strict experimental",
                "MPV|mpegvideo|mpeg2video|",
                "MPV|mpegvideo|mpeg1video|",
                "H263-1998|h263|h263p|",
                "H263|h263|h263|",
                "H263|h263|h263 -ps 300|-rtpflags rfc2190+skip_rtcp"
            })
    void receive_packetsOfFfmpeg_givesItsFramesAndDropsOneThatLostAPacket(
            String name, String format, String encoder, String sending) throws Exception {
        String muxer = format.equals("mpegvideo") ? encoder : format;
        byte[] stream = MediaTools.encode("176x144", FRAMES, "-g " + GOP + " -c:v " + encoder + " -f " + muxer);
        List<byte[]> packets = MediaTools.payloadedByFfmpeg(stream, format, sending == null ? "" : sending);

        List<Unit> units = receive(name, packets);

        assertThat(units)
                .extracting(Unit::role)
                .isEqualTo(IntStream.range(0, FRAMES)
                        .mapToObj(i -> i % GOP == 0 ? Role.KEY : Role.REFERENCE)
                        .toList());
        assertThat(units).noneMatch(Unit::afterLoss);
        assertThat(MediaTools.joined(units)).isEqualTo(format.equals("ivf") ? framesOfIvf(stream) : stream);

        packets.remove(1);
        List<Unit> afterLoss = receive(name, packets);

        assertThat(afterLoss)
                .extracting(Unit::hex)
                .isEqualTo(units.stream().skip(1).map(Unit::hex).toList());
        assertThat(afterLoss.get(0).afterLoss()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1", "7", "5000"})
    void receive_mpeg2CutAnywhereWithNoMarker_findsEachPicture(int bytesEach) throws Exception {
        byte[] stream = MediaTools.encode("64x48", FRAMES, "-g " + GOP + " -bf 2 -c:v mpeg2video -f mpeg2video");
        List<String> payloads = new ArrayList<>();
        for (int at = 0; at < stream.length; at += bytesEach) {
            payloads.add("04000000 00000000"
                    + HexFormat.of().formatHex(stream, at, Math.min(stream.length, at + bytesEach)));
        }
        payloads.add("00000000 000001b3 0000");

        List<Unit> units = receive("MPV", packets(payloads, false));

        assertThat(units).hasSize(FRAMES).extracting(Unit::role).startsWith(Role.KEY, Role.REFERENCE, Role.DISPOSABLE);
        assertThat(MediaTools.joined(units)).isEqualTo(stream);
    }

    @ParameterizedTest
    @CsvSource({
        "VP8, 90f0 8001 02 03 50aa; 81 80 05 bb, 50aabb, KEY",
        "VP9, aa 8001 00 07 18 00400030 01 04 09 82aa; 84 01 bb, 82aabb, KEY",
        "VP9, f8 01 00 03 04 86aa; 04 bb, 86aabb, REFERENCE",
        "H263-2000, 0608 ff ee 800208; 0400 84aa; 0000 bb, 0000800208000084aabb, KEY",
        "H263, 03400000 000080020aff; a840000000000000 f9bb, 000080020af9bb, REFERENCE"
    })
    void receive_everyOptionalHeaderField_isSkipped(String name, String payloads, String frame, Role role) {
        assertThat(receive(name, packets(List.of(payloads.split(";")), true)))
                .extracting(Unit::hex, Unit::role)
                .containsExactly(tuple(frame, role));
    }

    @Test
    void choose_rtpmapAndFmtpUnderAnotherNumber_takesThemForTheOnlyType() {
        String sdp = "m=video 0 RTP/AVP 96\na=rtpmap:97 H264/90000\na=fmtp:97 sprop-parameter-sets=Z0IA";

        TrackFormat format = PayloadFormats.choose(new SessionDescription(sdp).videoFormats());

        assertThat(format).hasToString("H264/90000 as payload type 96");
        assertThat(format.parameterSetHints()).hasSize(1);
    }

    private static List<byte[]> packets(List<String> payloads, boolean markLast) {
        return IntStream.range(0, payloads.size())
                .mapToObj(i -> Bytes.rtp(1, 96, i, 0, markLast && i == payloads.size() - 1, payloads.get(i)))
                .toList();
    }

    static List<Unit> receive(String name, List<byte[]> packets) {
        RecordingListener heard = new RecordingListener();
        TrackFormat format = PayloadFormats.choose(
                new SessionDescription("m=video 0 RTP/AVP 96\na=rtpmap:96 " + name + "/90000").videoFormats());
        var allocator = new UnpooledByteBufAllocator(true);
        var depacketizer = PayloadFormats.open(
                PayloadFormats.track(PayloadFormats.codec(format), format),
                format,
                allocator,
                heard::onAccessUnit,
                codec -> {});
        try (RtpReceiver receiver =
                new RtpReceiver(packets.get(0)[1] & 0x7F, 90_000, 0, depacketizer, heard::onPacketsLost)) {
            packets.forEach(packet -> receiver.onRtp(Unpooled.wrappedBuffer(packet), 0, packet.length, 0));
        }
        assertThat(allocator.metric().usedDirectMemory()).isZero();
        return heard.units;
    }

    private static byte[] framesOfIvf(byte[] file) {
        List<byte[]> frames = new ArrayList<>();
        for (ByteBuffer in =
                        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).position(32);
                in.hasRemaining(); ) {
            byte[] frame = new byte[in.getInt()];
            in.position(in.position() + Long.BYTES).get(frame);
            frames.add(frame);
        }
        return Bytes.join(frames);
    }
}
